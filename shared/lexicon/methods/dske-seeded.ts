/**
 * DSKE as the prose of its section 3.3 describes it, and not as equation 9 prints it: the vertex scores are the
 * personalisation vector, so the seeds still count when the walk has converged. All else is as in `dske.ts`.
 */
import { modifiedPageRank, teleportTo } from '../dske/modified-page-rank';
import { dskeOptions, initialScores, rankWithPhrases } from '../dske/rank';
import { defineMethod } from '../method';
import { nounAndAdjectiveGraph } from '../word-graph';

export const dskeSeeded = defineMethod({
  id: 'dske-seeded',
  label: 'DSKE with seeded jumps',
  description: 'DSKE with random jumps that follow the vertex scores, so that seeds and contrasts count.',
  citation: 'After Abulaish, Fazil and Zaki 2021',
  options: dskeOptions,
  async rank(query, options) {
    const graph = await nounAndAdjectiveGraph(query);
    const start = await initialScores(query, graph, 'skip-gram', options);
    const scores = modifiedPageRank(graph, start, { ...options, teleport: teleportTo(start) });
    return rankWithPhrases(query, graph, scores, options);
  },
});
