import { sort } from 'd3-array';
import { literalPattern } from '../literal-pattern';
import { mask } from '../mask';
import type { GoldSet } from './gold-set';
import type { Results } from './results';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const keyOf = (name: string) => name.normalize().toLowerCase();

/** Replaces the people's names in free text, whole or in part, and masks contact details. */
function scrubber(pseudonyms: ReadonlyMap<string, string>): (text: string) => string {
  // A lone letter names nobody, and is often a word.
  const whole = [...pseudonyms].filter(([name]) => name.length > 1);
  const parts = whole.flatMap(([name, pseudonym]) =>
    (name.match(WORD) ?? []).filter((word) => word.length > 2).map((word) => [word, pseudonym] as const),
  );
  const standIns = new Map([...parts, ...whole]);
  const names = sort(standIns.keys(), (name) => -name.length).map(literalPattern);
  // Arabic joins "and", "so", "with" and "to" to the name that follows.
  const pattern = new RegExp(`(?<=(?:^|[^\\p{L}\\p{N}])[وف]?[بل]?)(?:${names.join('|')})(?![\\p{L}\\p{N}])`, 'giu');
  return (text) => mask(text.normalize(), 'en').text.replace(pattern, (found) => standIns.get(keyOf(found)) ?? found);
}

type Adjudicated = { adjudication?: { author: string; reason: string; time: number } };

/** "Annotator 1" and "Adjudicator 1" for the people of a study. Someone who did both has one pseudonym. */
function disguise(set: GoldSet | Results, terms: readonly Adjudicated[]) {
  const names = set.annotators.map((_, place) => `Annotator ${place + 1}`);
  const pseudonyms = new Map(set.annotators.map(({ name }, place) => [keyOf(name), names[place]]));
  const adjudications = terms.flatMap(({ adjudication }) => adjudication ?? []);
  for (const { author } of sort(adjudications, ({ time }) => time)) {
    if (!pseudonyms.has(keyOf(author)))
      pseudonyms.set(keyOf(author), `Adjudicator ${pseudonyms.size - names.length + 1}`);
  }
  const rename = (name: string) => pseudonyms.get(keyOf(name)) ?? '';
  const scrub = scrubber(pseudonyms);
  const { protocol, version } = set;
  const titles = {
    name: scrub(set.name),
    origin: scrub(set.origin),
    version: version && { ...version, name: scrub(version.name) },
    protocol: protocol && { ...protocol, instructions: scrub(protocol.instructions) },
  };
  function scrubTerm<Term extends Adjudicated>(term: Term): Term {
    if (!term.adjudication) return term;
    const { author, reason } = term.adjudication;
    return { ...term, adjudication: { ...term.adjudication, author: rename(author), reason: scrub(reason) } };
  }
  return { names, rename, scrub, titles, scrubTerm };
}

export function pseudonymiseResults(results: Results): Results {
  const { table, annotators } = results;
  if (annotators.every(({ name }) => name === '')) return results;
  const { names, scrub, titles, scrubTerm } = disguise(results, results.kind === 'categories' ? results.terms : []);
  const comments = table.comments.map((comment) => ({ ...comment, text: scrub(comment.text) }));
  return {
    ...(results.kind === 'categories' ? { ...results, terms: results.terms.map(scrubTerm) } : results),
    ...titles,
    table: { ...table, annotators: names, comments },
    annotators: annotators.map((annotator, place) => ({ ...annotator, name: names[place] })),
  };
}

export function pseudonymise(set: GoldSet): GoldSet {
  const { names, rename, scrub, titles, scrubTerm } = disguise(set, set.terms);
  return {
    ...set,
    ...titles,
    raw: { ...set.raw, annotators: names },
    counted: { ...set.counted, annotators: names },
    annotators: set.annotators.map((annotator, place) => ({ ...annotator, name: names[place] })),
    pairs: set.pairs.map((pair) => ({ ...pair, first: rename(pair.first), second: rename(pair.second) })),
    comments: set.comments.map((comment) => ({ ...comment, text: scrub(comment.text) })),
    terms: set.terms.map(scrubTerm),
  };
}
