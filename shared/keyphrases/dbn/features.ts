/** Table 1 of the paper. */
import { bisectRight, max, mean, range } from 'd3-array';
import { languageOfDocument, type Corpus } from '../../corpus/corpus';
import { spellingAt } from '../../corpus/spelling';
import { Boundary } from '../../text/boundaries';
import { sentimentOf } from '../../text/english/sentiment';
import { Kind } from '../../text/tokenize';
import type { Sentence } from '../sentences';
import type { Candidate } from './candidates';
import { sectionsOf } from './sections';

export const FEATURES = {
  TF: 'Term frequency',
  IDF: 'Inverse document frequency',
  TFIDF: 'TF-IDF',
  SDD: 'Section distance in document',
  SDS: 'Sentence distance in section',
  PDS: 'Phrase distance in sentence',
  WC: 'Word count',
  PL: 'Phrase length',
  FSV: 'Fact-based sentiment value',
};
type PhraseFeatures = Record<keyof typeof FEATURES, number>;
export const FEATURE_COUNT = Object.keys(FEATURES).length;

const NEUTRAL = 2;
const MAX_WORDS = 4;
const LONG_PHRASE = 40;
const MAX_SENTIMENT = 4;

/** The features of a document's candidates, in the paper's units. */
export function featureReader(corpus: Corpus, document: number): (candidate: Candidate) => PhraseFeatures {
  const { tokens, words } = corpus;
  const sentences = sectionsOf(corpus, document).flatMap((section, s, all) =>
    section.map((sentence, i) => ({ ...sentence, inDocument: s / all.length, inSection: i / section.length })),
  );
  const firsts = sentences.map(({ first }) => first);
  const sentiments: (number | undefined)[] = [];

  function wordsBetween(first: number, end: number): number {
    let count = 0;
    for (let token = first; token < end; token++) {
      if (words.kinds[tokens.words[token]] !== Kind.punctuation && tokens.boundaries[token] !== Boundary.hyphen)
        count++;
    }
    return count;
  }

  return ({ places, length, idf, score }) => {
    const homes = places.map((place) => bisectRight(firsts, place) - 1);
    const average = (measure: (sentence: (typeof sentences)[number], place: number) => number) =>
      mean(homes, (home, i) => measure(sentences[home], places[i])) ?? 0;
    return {
      TF: places.length,
      IDF: idf,
      TFIDF: score,
      SDD: average(({ inDocument }) => inDocument),
      SDS: average(({ inSection }) => inSection),
      PDS: average(({ first, end }, place) => wordsBetween(first, place) / wordsBetween(first, end)),
      WC: wordsBetween(places[0], places[0] + length),
      PL: spellingAt(corpus, places[0], length).length,
      FSV: !languageOfDocument(corpus, document).hasSentiment
        ? NEUTRAL
        : (mean(new Set(homes), (home) => (sentiments[home] ??= sentimentValue(corpus, sentences[home]))) ?? NEUTRAL),
    };
  };
}

/** A whole number from 0, very negative, to 4, very positive. */
function sentimentValue({ tokens, forms, words }: Corpus, { first, end }: Sentence): number {
  const score = sentimentOf(
    range(first, end).map((at) => [forms.texts[tokens.forms[at]], words.kinds[tokens.words[at]]]),
  );
  return Math.round(NEUTRAL * (1 + score));
}

/**
 * The network's inputs, in the order of `FEATURES`. Counts are taken against the document's highest, so that one
 * model serves texts and collections of any size.
 */
export function inputReader(corpus: Corpus, document: number, candidates: readonly Candidate[], highestIdf: number) {
  const featuresOf = featureReader(corpus, document);
  const highestTf = max(candidates, ({ places }) => places.length);
  const highestScore = max(candidates, ({ score }) => score);
  const share = (value: number, highest = 0) => (highest === 0 ? 0 : Math.log1p(value) / Math.log1p(highest));
  return (candidate: Candidate): number[] => {
    const { TF, IDF, TFIDF, SDD, SDS, PDS, WC, PL, FSV } = featuresOf(candidate);
    const weights = [share(TF, highestTf), IDF / highestIdf, share(TFIDF, highestScore)];
    return [...weights, SDD, SDS, PDS, WC / MAX_WORDS, Math.min(1, PL / LONG_PHRASE), FSV / MAX_SENTIMENT];
  };
}
