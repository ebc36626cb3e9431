/**
 * Jonathan and Karnalim (2018), "Semi-Supervised Keyphrase Extraction on Scientific Article using Fact-based
 * Sentiment", TELKOMNIKA 16(4), 1771-1778, section 3: noun phrases are walked in TF-IDF order, and a deep belief
 * network says which to keep. Its parts are in `../dbn/`.
 *
 * Where the paper is silent, or its Stanford tools are replaced:
 * - A candidate is a whole match of equation 1, which a stop word ends. Words joined by hyphens count as one.
 * - A named entity is a phrase of words that the corpus always capitalises, other than acronyms.
 * - A section starts at a short line that opens a paragraph and has no closing punctuation.
 * - Sentiment is wink-nlp's, put on the paper's scale of 0 to 4. In other languages than English it is neutral.
 * - A document that is alone has no IDF, so every phrase gets 1.
 * - Features are scaled to between 0 and 1, as an RBM needs.
 * - Only keyphrases that are candidates are learned from, since the network is asked about nothing else.
 * - The five layers are hidden ones, under a softmax. Each is pre-trained for 100 epochs by mean-field
 *   contrastive divergence. A batch is 80 instances.
 * - The ablation's folds hold whole documents, so that copies of an oversampled keyphrase are never on both sides.
 */
import type { KeyphraseMethod } from '../method';

export const dbn: KeyphraseMethod = {
  id: 'dbn',
  label: 'TF-IDF with a deep belief network',
  description:
    'Ranks noun phrases by TF-IDF and keeps those that a network accepts. It comes trained on English papers.',
  citation: 'Jonathan and Karnalim 2018',
  ablatesFeatures: true,
  prepare: async (context, parameters) => (await import('../dbn/extract')).prepareFilter(context, parameters),
  train: async (training) => (await import('../dbn/train')).trainFilter(training),
};
