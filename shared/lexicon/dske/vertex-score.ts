import { row, sumOverRows } from '../../arrays/rows';
import { countOf, type Corpus } from '../../corpus/corpus';
import type { FoundTerm } from '../../corpus/find-term';
import { passagesHolding } from '../../corpus/indexing/passages';
import { meanShares, type ContrastCounts } from '../../terms/contrast';
import { addScaled } from '../../vectors/vector-table';
import { dotWords, termVector, type WordSpace } from '../../vectors/word-vectors';
import type { WordGraph } from '../word-graph';

/** Equation 1: each word's mean cosine to the seeds. */
export function similarity(space: WordSpace, seeds: readonly FoundTerm[]): Float64Array {
  const mean = new Float32Array(space.table.dimensions);
  for (const seed of seeds) addScaled(mean, termVector(space, seed.words), 1 / seeds.length);
  return dotWords(space, mean);
}

/** Equations 2 and 3: the mean over the seeds of the passages that a word shares with one, by the word's count. */
export function proximity(corpus: Corpus, graph: WordGraph, seeds: readonly FoundTerm[]): Float64Array {
  const seedShares = new Float64Array(corpus.passages.starts.length - 1);
  for (const { places } of seeds) {
    for (const passage of passagesHolding(corpus, places)) seedShares[passage] += 1 / seeds.length;
  }
  const shared = sumOverRows(graph.passagesOfTerm, seedShares);
  // A seed does not occur with itself.
  for (const { words } of seeds) {
    if (words.length === 1) shared[words[0]] -= row(graph.passagesOfTerm, words[0]).length / seeds.length;
  }
  return shared.map((sum, word) => (graph.counts[word] > 0 ? sum / graph.counts[word] : 0));
}

/** Equation 4: each word's probability in the corpus over its mean probability in the contrasts. */
export function relevance(corpus: Corpus, contrasts: readonly ContrastCounts[]): Float64Array {
  return meanShares(contrasts).map((share, word) => countOf(corpus, word) / corpus.wordCount / share);
}

/** Equation 5: the mean of the measures. With none, as in the paper's run without seeds, every word starts at 1. */
export function vertexScore(graph: WordGraph, measures: readonly Float64Array[]): Float64Array {
  return Float64Array.from(graph.counts, (count, word) => {
    if (count === 0) return 0;
    return measures.length === 0 ? 1 : measures.reduce((sum, measure) => sum + measure[word], 0) / measures.length;
  });
}
