/**
 * The first version of DSKE: Abulaish, Fazil and Zaki's seeded lexicon expansion of 2020. Its equations 1 to 8 are
 * equations 1 to 9 of `dske.ts`, with the same choices. It trains CBOW in place of skip-gram, and finds no phrases.
 */
import { modifiedPageRank } from '../dske/modified-page-rank';
import { dskeOptions, initialScores, rankWords } from '../dske/rank';
import { defineMethod } from '../method';
import { nounAndAdjectiveGraph } from '../word-graph';

export const dske2020 = defineMethod({
  id: 'dske-2020',
  label: 'DSKE of 2020',
  description: 'The earlier DSKE, with CBOW vectors and single words only. It ends the same for any seeds.',
  citation: 'Abulaish, Fazil and Zaki 2020',
  options: dskeOptions.omit({ lexiconSize: true }),
  async rank(query, options) {
    const graph = await nounAndAdjectiveGraph(query);
    const start = await initialScores(query, graph, 'cbow', options);
    return rankWords(query.corpus, graph, modifiedPageRank(graph, start, options));
  },
});
