/**
 * Lexloom's own method on the pretrained model: a weighted mean of the log-odds of the default's trees, which here also know a
 * document's headings, and of networks that read each phrase in its sentences. Its parts are in `../in-context/`, and
 * `npm run fit:keyphrases` makes the bundled models.
 */
import type { KeyphraseMethod } from '../method';

export const inContext: KeyphraseMethod = {
  id: 'in-context',
  label: 'In context',
  description: 'Reads each phrase in its sentences with the model of meaning. Slower, and more often right.',
  needsModel: true,
  prepare: async (context, parameters) => (await import('../in-context/rank')).prepareInContext(context, parameters),
  async train(training) {
    const [{ learnInContext }, { setsOf }] = await Promise.all([
      import('../in-context/learn'),
      import('../ranker/learn'),
    ]);
    return learnInContext(await setsOf(training), training);
  },
};
