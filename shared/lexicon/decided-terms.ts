import type { Corpus } from '../corpus/corpus';
import { findTerm, type FoundTerm } from '../corpus/find-term';

/**
 * Each list as its terms that occur in the corpus. A term counts in the first list that has it, and a spelled-out term
 * before any wildcard. `known` has the joined words of them all, and of everything that a wildcard stands for.
 */
export function findDecided(corpus: Corpus, lists: (readonly string[])[]) {
  const known = new Set<string>();
  const isNew = ({ words }: FoundTerm) => known.size < known.add(words.join()).size;
  const all = lists.map((terms) => terms.map((term) => findTerm(corpus, term)).filter((term) => term !== undefined));
  const spelledOut = all.map((terms) => terms.filter(({ fits }) => !fits).filter(isNew));
  const found = all.map((terms, i) => [...terms.filter(({ fits }) => fits).filter(isNew), ...spelledOut[i]]);
  for (const { fits = [] } of all.flat()) for (const words of fits) known.add(words);
  return { found, known };
}
