import { rowLength } from '../../arrays/rows';
import { countOf, type Corpus } from '../../corpus/corpus';
import type { Profile } from '../../terms/profile';
import { affixRelations } from '../../terms/word-families';
import { column, meanOverWords } from './columns';

/** Past these, being commoner is no further sign of a term. */
const ENOUGH_COUNT = 10;
const ENOUGH_KEYNESS = 150;
/** Below this probability, general frequencies are too rough to tell one rare word from another. */
const RARE_SHARE = 3e-6;

const COMMONPLACE_SHARE = 1e-3;
const ENOUGH_FORMS = 8;
/** A letter or two of an alphabet, where a Chinese character would be a word. */
const TINY = /^(?:\p{Cased}[\p{Cased}\d]?|[\p{sc=Arabic}\p{sc=Hebrew}]{1,2})$/u;
/** Laughter and other syllables over and over, and a word typed twice. */
const REPETITION = /^.?(?:(\p{L}{1,2})\1{2,}.?|(\p{L}{4,})\2)$/u;

export type TermSignals = ReturnType<typeof termSignals>;

/** The signs that a candidate is a term of any lexicon. Each is higher for a better one, and spans a few units. */
export function termSignals(corpus: Corpus, profile: Profile, contrastShares: Float64Array, isKnown: Uint8Array) {
  const { candidates, shapes, generalShares } = profile;
  const { words, contentWords, places, counts, singles } = candidates;
  const first = (candidate: number) => words.values[words.offsets[candidate]];
  const last = (candidate: number) => words.values[words.offsets[candidate + 1] - 1];
  const ofPhrases = (value: (candidate: number) => number) =>
    column(candidates, (i) => (i < singles.length ? 0 : value(i)));
  const ofWords = (value: (word: number) => number) =>
    meanOverWords(
      candidates,
      generalShares.map((_, word) => value(word)),
    );
  const negated = (values: Float32Array) => values.map((value) => -value);
  const share = (word: number) => countOf(corpus, word) / corpus.wordCount;

  const phrasesOpened = new Uint32Array(generalShares.length);
  for (let phrase = singles.length; phrase < counts.length; phrase++) phrasesOpened[first(phrase)]++;
  const productivity = (candidate: number) => Math.log1p(phrasesOpened[first(candidate)]);

  const { keys } = corpus.words;
  const { baseShares, derivatives } = affixRelations(corpus, singles);
  const formCounts = new Uint32Array(keys.length);
  for (const word of corpus.forms.words) formCounts[word]++;
  const unlisted = generalShares.reduce((least, value) => Math.min(least, value));

  return {
    frequent: column(candidates, (i) => Math.log(Math.max(1, Math.min(rowLength(places, i), ENOUGH_COUNT)))),
    recurs: shapes.recurs,
    rareInGeneral: ofWords((word) => -Math.log(generalShares[word] * 1e5) / 3),
    keyToLanguage: ofWords(
      (word) => Math.log(Math.min(share(word) / Math.max(generalShares[word], RARE_SHARE), ENOUGH_KEYNESS)) / 2,
    ),
    keyToContrast: ofWords((word) => Math.log(share(word) / contrastShares[word]) / 2),
    listed: ofWords((word) => Number(generalShares[word] > unlisted)),
    notCommonplace: ofWords((word) => -Math.log(Math.max(1, share(word) / COMMONPLACE_SHARE))),
    known: ofWords((word) => isKnown[word] - 1),
    // A word that occurs once and that no vector knows is mostly a slip, or two words run together.
    attested: column(candidates, (i) => -Number(rowLength(places, i) < 2 && !isKnown[first(i)])),
    notTiny: ofWords((word) => -Number(TINY.test(keys[word]))),
    notRepetition: ofWords((word) => -Number(REPETITION.test(keys[word]))).map((value, i) =>
      i >= singles.length && first(i) === last(i) ? -1 : value,
    ),
    baseForm: ofWords((word) => -baseShares[word]),
    derivedFrom: ofWords((word) => Math.log1p(derivatives[word])),
    inflects: ofWords((word) => Math.log(Math.min(formCounts[word], ENOUGH_FORMS) || 1)),
    noun: shapes.noun,
    notVerb: shapes.verb.map((verb, i) => -verb - shapes.opensWithVerb[i]),
    notHyphenated: negated(shapes.hyphenated),
    notFragment: negated(shapes.fragment),
    endsClause: shapes.endsClause,
    opensPhrases: column(candidates, productivity),
    // The rest are about phrases. The second is the Dice coefficient of the first and last word.
    productiveModifier: ofPhrases(productivity),
    cohesive: ofPhrases((i) => Math.log((2 * counts[i]) / (countOf(corpus, first(i)) + countOf(corpus, last(i)))) / 2),
    short: ofPhrases((i) => 2 - rowLength(words, i)),
    noStopWord: ofPhrases((i) => rowLength(contentWords, i) - rowLength(words, i)),
  };
}
