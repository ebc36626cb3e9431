import { z } from 'zod';
import { parseJson } from '../../files/parse-json';
import { writeJsonLines } from '../../files/write-json-lines';
import { MAX_TERMS, spellingsOf } from '../../lexicon/editing/entry';
import { entryToMatch } from '../../lexicon/matching/entries-to-match';
import type { MatchEntry } from '../../matcher/match-entry';
import { matching, MATCHING_FIELDS } from '../../matcher/matching';
import { slotsOf } from '../../matcher/slots';
import { sameText } from '../../text/typed-list';
import { UserError } from '../../user-error';
import { categoryLabelsOf, labelsOf } from '../tagged/category-labels';
import { tooManyTerms, type LexiconFormat } from './format';
import { spacyMatchingOf, spacyPhrasesOf } from './spacy-phrases';
import { patternsOf } from './spacy-tokens';

const MOST_TOKENS = 200;

const rule = z.object({
  label: z.string(),
  pattern: z.union([z.string(), z.array(z.record(z.string(), z.unknown())).max(MOST_TOKENS)]),
  id: z.string().catch(''),
  /** Lexloom's own, which spaCy passes over. */
  matching: matching.partial().optional().catch(undefined),
});

function readRule(place: string, line: string) {
  const { data } = rule.safeParse(parseJson(line, () => place));
  if (!data) throw new UserError(`${place}: expected a spaCy pattern, with "label" and "pattern".`);
  const { label, pattern, id } = data;
  const phrases = typeof pattern === 'string' ? [pattern] : spacyPhrasesOf(pattern);
  if (!phrases) throw new UserError(`${place}: this pattern does not spell out its words, so it cannot be a term.`);
  const spellsId =
    pattern === id || patternsOf(id, data.matching).some((own) => JSON.stringify(own) === JSON.stringify(pattern));
  return {
    id,
    phrases,
    spellsId,
    categories: categoryLabelsOf([label]),
    said: data.matching,
    implied: spacyMatchingOf(pattern),
  };
}

/** `found` has, for each entry, the forms that it matches in a corpus. */
export function writePatterns(entries: readonly MatchEntry[], found: readonly string[][] = []): string {
  const rules = entries.flatMap((entry, i) => {
    const { term, variants = [], categories = [], droppedForms = [] } = entry;
    const spellings = spellingsOf({ term, variants }).filter(
      (each) => !droppedForms.some((form) => sameText(form, each)),
    );
    const isCased = spellings.some((each) => slotsOf(each, entry).some(({ capitals }) => capitals !== 'any'));
    const patterns = [
      ...spellings.flatMap((spelling) => patternsOf(spelling, entry)),
      ...(found.at(i) ?? []).flatMap((form) =>
        patternsOf(form, { letterCase: isCased ? 'exact' : 'any', extent: 'word' }),
      ),
    ];
    const said = MATCHING_FIELDS.flatMap((field) =>
      (entry[field] ?? 'auto') === 'auto' ? [] : [[field, entry[field]] as const],
    );
    const own = said.length > 0 ? Object.fromEntries(said) : undefined;
    const distinct = new Map(patterns.map((pattern) => [JSON.stringify(pattern), pattern]));
    return [...distinct.values()].flatMap((pattern) =>
      labelsOf(categories).map((label) => ({ label, pattern, id: term, matching: own })),
    );
  });
  return writeJsonLines(rules);
}

/** Rules for spaCy's EntityRuler and for Prodigy: a line for each spelling and category, with the term as its id. */
export const spacy: LexiconFormat = {
  id: 'spacy',
  label: 'spaCy patterns',
  extensions: ['jsonl'],
  holdsStatus: false,

  async read({ path, text }) {
    const lines = (await text()).split(/\r\n?|\n/);
    const rules: ReturnType<typeof readRule>[] = [];
    let count = 0;
    for (const [i, line] of lines.entries()) {
      if (line.trim() === '') continue;
      const found = readRule(`${path}, line ${i + 1}`, line);
      // A short line may spell out a thousand phrases, so they are counted as they come.
      if ((count += found.phrases.length) > MAX_TERMS) throw tooManyTerms(path);
      rules.push(found);
    }
    // Other people's ids are often codes. One is a term only if a pattern spells it.
    const terms = new Set(rules.filter(({ spellsId }) => spellsId).map(({ id }) => id));
    const entries = rules.flatMap(({ id, phrases, spellsId, categories, said, implied }) =>
      id && terms.has(id)
        ? [{ term: id, categories, variants: spellsId ? [] : phrases, ...said }]
        : phrases.map((term) => ({ term, categories, variants: [], ...implied })),
    );
    return { entries };
  },

  listsForms: true,
  write: ({ entries }, _language, forms) => writePatterns(entries.map(entryToMatch), forms),
};
