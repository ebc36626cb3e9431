/**
 * LA-DSKE: section 3.5 of the paper that `dske.ts` cites. Every word is a candidate but the statistical stop words,
 * which also take the place of the language's stop list in word2vec and in trigrams.
 *
 * Where the paper is silent or unclear:
 * - The corpora of equation 12 are the ranked one and then its contrasts. A word that one lacks has index 0 there.
 * - Equation 13 is never positive, so its absolute value is taken. Equation 12 averages, as the 1.0 of table 3 shows.
 * - Words of equal frequency share their lowest rank in equation 11.
 */
import { modifiedPageRank } from '../dske/modified-page-rank';
import { dskeOptions, initialScores, rankWithPhrases } from '../dske/rank';
import { statisticalStopWords, stopWordOptions, withStopWords } from '../dske/stop-words';
import { defineMethod } from '../method';
import { contentWordGraph } from '../word-graph';

export const laDske = defineMethod({
  id: 'la-dske',
  label: 'Language-agnostic DSKE',
  description: 'DSKE without a tagger or a stop list. It needs a contrast corpus, and ends the same for any seeds.',
  citation: 'Abulaish, Fazil and Zaki 2021',
  findsStopWords: true,
  options: dskeOptions.extend(stopWordOptions.shape),
  async rank(given, options) {
    const stopWords = await statisticalStopWords(given, given.contrasts, options);
    const query = { ...given, corpus: await withStopWords(given, stopWords) };
    const graph = await contentWordGraph(query);
    const start = await initialScores(query, graph, 'skip-gram', options);
    return rankWithPhrases(query, graph, modifiedPageRank(graph, start, options), options);
  },
});
