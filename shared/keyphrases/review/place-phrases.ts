import { spanAt } from '../../browse/concordance';
import type { Corpus } from '../../corpus/corpus';
import { wordsOf } from '../../corpus/find-term';
import { tokenKey } from '../../corpus/indexing/vocabulary';
import { tokenize } from '../../text/tokenize';
import { placesIn, type Gold } from '../examples';
import { contentSpans } from '../phrases';

export interface PlacedPhrase {
  phrase: string;
  /** The same for every inflection and letter case. */
  key: string;
  /** Where it stands in the document's text, in UTF-16 units, ascending. Empty if it is absent. */
  starts: Uint32Array;
  ends: Uint32Array;
  /** Whether the default method has it among its candidates. */
  candidate: boolean;
}

function keyOf({ rules }: Corpus, phrase: string): string {
  const keys: string[] = [];
  tokenize(phrase, (token, _start, kind) => keys.push(tokenKey(rules, token, kind)));
  return keys.join(' ');
}

/** The first spelling of each phrase. */
export function distinctPhrases(corpus: Corpus, phrases: readonly string[]): string[] {
  const keys = phrases.map((phrase) => keyOf(corpus, phrase));
  return phrases.filter((_, i) => keys.indexOf(keys[i]) === i);
}

export function placePhrases(corpus: Corpus, { document, keyphrases }: Gold): PlacedPhrase[] {
  const found = keyphrases.map((phrase) => {
    const words = wordsOf(corpus, phrase) ?? [];
    return { phrase, length: words.length, places: words.length > 0 ? placesIn(corpus, document, words) : [] };
  });
  const candidateLengths = new Map(found.flatMap(({ places }) => places.map((place) => [place, [] as number[]])));
  contentSpans(corpus, document, (first, length) => candidateLengths.get(first)?.push(length));
  return found.map(({ phrase, length, places }) => {
    const spans = places.map((place) => spanAt(corpus, place, length));
    return {
      phrase,
      key: keyOf(corpus, phrase),
      starts: Uint32Array.from(spans, ([start]) => start),
      ends: Uint32Array.from(spans, ([, end]) => end),
      candidate: places.some((place) => candidateLengths.get(place)?.includes(length)),
    };
  });
}
