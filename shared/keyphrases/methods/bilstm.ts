/**
 * Helmy, Vigneshram, Serra and Tasso (2018), "Applying Deep Learning for Arabic Keyphrase Extraction", section 4:
 * a bidirectional LSTM tags each token as outside, first in or inside a keyphrase. Its parts are in `../bilstm/`.
 *
 * Where the paper is silent:
 * - Each direction has 150 units. The dense layer is rectified, and dropout comes before and after it.
 * - A batch is 32 sentences, and a sentence of more than 80 words is cut. RMSprop has Keras's rate and decay.
 * - Word vectors stay fixed. Stop words, clitics and punctuation have none, and get one drawn from their spelling.
 * - Epochs are capped, and the weights of the last are kept.
 * - Of keyphrases that overlap, the longer is tagged.
 * - Phrases are read off the probabilities and not the likeliest tags, so that an unsure tagger still gives a list.
 *   They rank by their mean tag probability at their best occurrence.
 *
 * One addition, only when training on documents far longer than the paper's abstracts: see `../bilstm/cues.ts`.
 */
import type { KeyphraseMethod } from '../method';

export const bilstm: KeyphraseMethod = {
  id: 'bilstm',
  label: 'BiLSTM tagger',
  description: 'A neural network that marks keyphrases sentence by sentence. It comes trained on English abstracts.',
  citation: 'Helmy, Vigneshram, Serra and Tasso 2018',
  prepare: async (context, parameters) => (await import('../bilstm/extract')).prepareTagger(context, parameters),
  train: async (training) => (await import('../bilstm/train')).trainTagger(training),
};
