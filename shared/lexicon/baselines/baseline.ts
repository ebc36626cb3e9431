import { NO_OPTIONS, type MethodSummary } from '../../method-summary';
import { rankWords } from '../dske/rank';
import { defineMethod, type Method, type Query } from '../method';
import { nounAndAdjectiveGraph, type WordGraph } from '../word-graph';

interface Baseline extends MethodSummary {
  /** A score for each word. Only those of the graph's nodes are used. */
  score: (query: Query, graph: WordGraph) => Float64Array | Promise<Float64Array>;
}

/** A method without options that ranks the same candidates as DSKE: the common nouns and adjectives. */
export function defineBaseline({ score, ...summary }: Baseline): Method {
  return defineMethod({
    ...summary,
    options: NO_OPTIONS,
    async rank(query) {
      const graph = await nounAndAdjectiveGraph(query);
      return rankWords(query.corpus, graph, await score(query, graph));
    },
  });
}
