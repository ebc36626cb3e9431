/**
 * TF-IDF, the baseline of both keyphrase papers. Candidates are runs of up to three words without a stop word.
 * One is added to the number of documents, so that the phrases of a lone document still rank by frequency.
 */
import { documentFrequencies, type DocumentFrequencies } from '../document-frequencies';
import { best, scored, type KeyphraseMethod } from '../method';
import type { Phrase } from '../phrases';
import { plainPhrases } from '../spans';

export const inverseFrequency = ({ documents }: DocumentFrequencies, containing: number): number =>
  Math.log2((documents + 1) / containing);

export const tfIdfOf = (frequencies: DocumentFrequencies, phrase: Phrase): number =>
  phrase.places.length * inverseFrequency(frequencies, frequencies.of(phrase));

export const phraseTfidf: KeyphraseMethod = {
  id: 'tfidf',
  label: 'TF-IDF',
  description: 'Phrases that are frequent in the document and rare in the others.',
  async prepare(context) {
    const frequencies = await documentFrequencies(context);
    return (document, limit) =>
      best(
        plainPhrases(context.corpus, document, 3).map((phrase) => scored(phrase, tfIdfOf(frequencies, phrase))),
        limit,
      );
  },
};
