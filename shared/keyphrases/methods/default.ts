/**
 * Lexloom's own method: boosted trees over how a phrase stands in its document, in the other documents and in the
 * language. Its parts are in `../ranker/`, and `npm run fit:keyphrases` makes the bundled models.
 */
import type { KeyphraseMethod } from '../method';

export const defaultKeyphraseMethod: KeyphraseMethod = {
  id: 'default',
  label: 'Lexloom',
  description: 'Needs no training, and serves abstracts and full papers alike. It can also learn from your gold set.',
  prepare: async (context, parameters) => (await import('../ranker/rank')).prepareRanker(context, parameters),
  async train(training) {
    const { learnRanker, setsOf } = await import('../ranker/learn');
    return learnRanker(await setsOf(training), training);
  },
};
