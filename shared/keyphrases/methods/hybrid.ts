/**
 * The "Hybrid" baseline of Helmy et al. 2018, which they describe only as combining TF-IDF and title similarity.
 * Chosen here: the mean of the cosine and of TF-IDF as a share of the document's highest.
 */
import { max } from 'd3-array';
import { documentFrequencies } from '../document-frequencies';
import { best, scored, type KeyphraseMethod } from '../method';
import { tfIdfOf } from './tfidf';
import { titleCosines } from './title-similarity';

export const hybrid: KeyphraseMethod = {
  id: 'hybrid',
  label: 'Hybrid',
  description: 'The mean of TF-IDF and title similarity.',
  citation: 'Helmy et al. 2018',
  async prepare(context) {
    const [frequencies, candidatesOf] = await Promise.all([documentFrequencies(context), titleCosines(context)]);
    return (document, limit) => {
      const candidates = candidatesOf(document);
      const weights = candidates.map((phrase) => tfIdfOf(frequencies, phrase));
      const highest = max(weights) ?? 1;
      return best(
        candidates.map((phrase, i) => scored(phrase, (phrase.score + weights[i] / highest) / 2)),
        limit,
      );
    };
  },
};
