import type { CorpusIndex } from '../../corpus/corpus-index';
import { Tag } from '../../text/tags';
import { Kind } from '../../text/tokenize';
import type { Phrase } from '../phrases';

/**
 * What gives, for a phrase that recurs but only ever inside a longer term, that term: "type 2 diabetes" for "type", or
 * "left ventricular ejection fraction" for its last three words. Any other phrase stands for itself.
 */
export function wholeTerms({ tokens, words }: CorpusIndex, phrases: readonly Phrase[]): (phrase: Phrase) => Phrase {
  const isNominal = (token: number) =>
    tokens.tags[token] === Tag.noun || words.kinds[tokens.words[token]] === Kind.number;
  const terms = phrases.filter(({ places, length }) => {
    if (places.length < 2 || length < 2) return false;
    const inner = tokens.words.subarray(places[0], places[0] + length);
    return (
      inner.every((word) => words.isContent[word] || words.kinds[word] === Kind.number) &&
      2 * places.filter((place) => isNominal(place + length - 1)).length >= places.length
    );
  });
  const holds = (term: Phrase, { places, length }: Phrase) =>
    term.places.length === places.length &&
    places.every((place, i) => term.places[i] <= place && place + length <= term.places[i] + term.length);
  return (phrase) => terms.reduce((whole, term) => (holds(term, whole) ? term : whole), phrase);
}
