/**
 * DSKE: Abulaish, Fazil and Zaki, "Domain-Specific Keyword Extraction Using Joint Modeling of Local and Global
 * Contextual Semantics". Its equations are in `../dske/`, under their numbers.
 *
 * Where the paper is silent or unclear:
 * - Equation 4 averages over the contrast corpora, and half a count is added to each so that it never divides by 0.
 * - The unit of equation 7 is a post, or a sentence of a longer document.
 * - Equation 9 stops when the scores change by less than 1e-5 in all, as in the authors' code.
 * - Word2vec reads content words only, for five epochs. A hashtag counts as its word; a phrase can be a seed.
 *
 * Equation 9 jumps to every node alike and is a contraction, so its limit does not depend on where it starts:
 * run to convergence, the method gives the same ranking for any seeds.
 */
import { modifiedPageRank } from '../dske/modified-page-rank';
import { dskeOptions, initialScores, rankWithPhrases } from '../dske/rank';
import { defineMethod } from '../method';
import { nounAndAdjectiveGraph } from '../word-graph';

export const dske = defineMethod({
  id: 'dske',
  label: 'DSKE as published',
  description: 'A walk on the co-occurrence graph of nouns and adjectives. It ends the same for any seeds.',
  citation: 'Abulaish, Fazil and Zaki 2021',
  options: dskeOptions,
  async rank(query, options) {
    const graph = await nounAndAdjectiveGraph(query);
    const start = await initialScores(query, graph, 'skip-gram', options);
    return rankWithPhrases(query, graph, modifiedPageRank(graph, start, options), options);
  },
});
