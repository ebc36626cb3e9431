import { z } from 'zod';
import { parseJson } from '../../files/parse-json';
import { writeJsonLines } from '../../files/write-json-lines';
import { MAX_TERMS, spellingsOf } from '../../lexicon/editing/entry';
import type { MatchEntry } from '../../matcher/match-entry';
import { UserError } from '../../user-error';
import { categoryLabelsOf, labelsOf } from '../tagged/category-labels';
import { tooManyTerms, type LexiconFormat } from './format';
import { patternOf, spacyPhrasesOf } from './spacy-tokens';

const MOST_TOKENS = 200;

const rule = z.object({
  label: z.string(),
  pattern: z.union([z.string(), z.array(z.record(z.string(), z.unknown())).max(MOST_TOKENS)]),
  id: z.string().catch(''),
});

function readRule(place: string, line: string) {
  const { data } = rule.safeParse(parseJson(line, () => place));
  if (!data) throw new UserError(`${place}: expected a spaCy pattern, with "label" and "pattern".`);
  const { label, pattern, id } = data;
  const phrases = typeof pattern === 'string' ? [pattern] : spacyPhrasesOf(pattern);
  if (!phrases) throw new UserError(`${place}: this pattern does not spell out its words, so it cannot be a term.`);
  const spellsId = pattern === id || JSON.stringify(pattern) === JSON.stringify(patternOf(id));
  return { id, phrases, spellsId, categories: categoryLabelsOf([label]) };
}

export function writePatterns(entries: readonly Pick<MatchEntry, 'term' | 'variants' | 'categories'>[]): string {
  const rules = entries.flatMap(({ term, variants = [], categories = [] }) => {
    const patterns = spellingsOf({ term, variants })
      .map(patternOf)
      .filter((pattern) => pattern.length > 0);
    const distinct = new Map(patterns.map((pattern) => [JSON.stringify(pattern), pattern]));
    return [...distinct.values()].flatMap((pattern) =>
      labelsOf(categories).map((label) => ({ label, pattern, id: term })),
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
    const entries = rules.flatMap(({ id, phrases, spellsId, categories }) =>
      id && terms.has(id)
        ? [{ term: id, categories, variants: spellsId ? [] : phrases }]
        : phrases.map((term) => ({ term, categories, variants: [] })),
    );
    return { entries };
  },

  write: ({ entries }) => writePatterns(entries),
};
