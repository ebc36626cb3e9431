/**
 * KP-Miner: El-Beltagy and Rafea, "KP-Miner: A keyphrase extraction system for English and Arabic documents" (2009).
 *
 * A candidate has no stop word, occurs three times and first within 400 words. Its weight is tf × idf, where a phrase
 * counts as being in one document only, and is boosted to make up for phrases being rarer than words.
 * Chosen here: the least count falls until a short document has candidates enough, and a word within one of the best
 * phrases loses those occurrences before the final ranking.
 */
import { bisectRight } from 'd3-array';
import { z } from 'zod';
import { documentFrequencies } from '../document-frequencies';
import { best, scored, type KeyphraseMethod } from '../method';
import type { Phrase } from '../phrases';
import { plainPhrases } from '../spans';
import { inverseFrequency } from './tfidf';

const options = z.strictObject({
  leastCount: z.int().min(1).default(3).meta({ title: 'Least count', description: 'It falls in a short document.' }),
  cutoff: z
    .int()
    .min(1)
    .default(400)
    .meta({ title: 'Cutoff', description: 'A phrase first occurs within so many words.' }),
});
/** The paper's α and σ. */
const BOOST_DIVISOR = 2.3;
const MAX_BOOST = 3;
/** How many of the best phrases the other steps look at, whatever number is asked for. */
const REFINED = 10;

export const kpMiner: KeyphraseMethod = {
  id: 'kp-miner',
  label: 'KP-Miner',
  description: 'TF-IDF of early, repeated phrases, with a boost for those of several words.',
  citation: 'El-Beltagy and Rafea 2009',
  options,
  async prepare(context, _, given) {
    const { leastCount, cutoff } = options.parse(given);
    const { corpus } = context;
    const frequencies = await documentFrequencies(context);
    return (document, limit) => {
      const end = corpus.documents.starts[document] + cutoff;
      const opening = new Set(corpus.tokens.words.subarray(end - cutoff, end));
      const mayBeEarly = (first: number) => opening.has(corpus.tokens.words[first]);
      const early = plainPhrases(corpus, document, 5, mayBeEarly).filter(({ places }) => places[0] < end);
      const repeated = (count: number) => early.filter(({ places }) => places.length >= count);
      const candidates =
        [leastCount, Math.min(leastCount, 2)].map(repeated).find(({ length }) => length >= REFINED) ?? early;

      const compounds = candidates.filter(({ length }) => length > 1);
      const boost = Math.min(MAX_BOOST, occurrences(candidates) / (occurrences(compounds) * BOOST_DIVISOR));
      const weigh = (count: (phrase: Phrase) => number) =>
        candidates.map((phrase) => {
          const weight =
            phrase.length > 1
              ? boost * inverseFrequency(frequencies, 1)
              : inverseFrequency(frequencies, frequencies.of(phrase));
          return scored(phrase, count(phrase) * weight);
        });
      const leaders = best(
        weigh(({ places }) => places.length),
        REFINED,
      );
      return best(
        weigh((phrase) => countOutside(phrase, leaders)),
        limit,
      );
    };
  },
};

const occurrences = (phrases: readonly Phrase[]) => phrases.reduce((sum, { places }) => sum + places.length, 0);

/** How often a phrase occurs other than inside a longer one of `others`. */
function countOutside({ places, length }: Phrase, others: readonly Phrase[]): number {
  const isInside = (place: number, other: Phrase) => {
    const start = other.places[bisectRight(other.places, place) - 1];
    return other.length > length && place + length <= start + other.length;
  };
  return places.filter((place) => !others.some((other) => isInside(place, other))).length;
}
