import { row, rowLength } from '../../arrays/rows';
import { top } from '../../arrays/top';
import { Kind } from '../../text/tokenize';
import type { ModelWords } from '../../vectors/model-vectors';
import { normalise } from '../../vectors/vector-table';
import { dotWords, hasVector, termVector } from '../../vectors/word-vectors';
import { meanOverWords, type Column } from './columns';
import type { Features } from './features';
import { centroid, type SeedSignals, type SeedTraits } from './seed-signals';
import type { TermSignals } from './term-signals';

type Words = readonly number[];
export type ModelSignals = ReturnType<typeof modelSignals>;

/** Cosines and distances are stretched, to span a few units as other signals do. */
const STRETCH = 6;
/** The distance of a usual word from the centre of the model's space. */
const USUAL_DISTANCE = 0.75;
const HASHTAGS_AND_EMOJI = 60;
const THEME_TERMS = 15;
const NEAREST_SEEDS = 30;
const ENOUGH_COUNT = 10;

/** The words of the best candidates so far, and of the seeds. Reading all would take too long. */
export function shortlist({ candidates, corpus }: Features, scores: Column, seedWords: Words, size: number): number[] {
  const words = new Set(seedWords);
  for (const candidate of top(scores, 3 * size)) {
    if (words.size >= size + seedWords.length) break;
    for (const word of row(candidates.contentWords, candidate)) words.add(word);
  }
  // General vectors know neither, so the first ranking says little of them.
  const marks = candidates.singles
    .filter((word) => corpus.words.kinds[word] !== Kind.word)
    .slice(0, HASHTAGS_AND_EMOJI);
  return [...new Set([...words, ...marks])];
}

/** What the pretrained model says of each candidate. `scores` are those that were found without it. */
export function modelSignals(
  { candidates }: Features,
  seeds: readonly Words[],
  { polarity }: SeedTraits,
  { space, valences, distances }: ModelWords,
  scores: Column,
) {
  const ofWords = (value: (word: number) => number) =>
    meanOverWords(
      candidates,
      valences.map((_, word) => (hasVector(space, word) ? value(word) : 0)),
    );
  const closeTo = (direction: Float32Array) => {
    const cosines = dotWords(space, normalise(direction));
    return ofWords((word) => STRETCH * cosines[word]);
  };
  const close = closeTo(centroid(space, seeds));
  const valence = ofWords((word) => polarity * valences[word]);
  const best = top(
    scores.map((score, i) => score + close[i] + valence[i]),
    THEME_TERMS,
  ).map((candidate) => [...row(candidates.contentWords, candidate)]);
  const toSeeds = seeds.slice(-NEAREST_SEEDS).map((words) => closeTo(termVector(space, words)));

  return {
    read: ofWords(() => 1),
    meansAlike: close,
    meansTheme: closeTo(centroid(space, [...seeds, ...best])),
    meansOneSeed: close.map((_, i) => toSeeds.reduce((most, each) => Math.max(most, each[i]), -Infinity)),
    // The model guesses at a rare word from its pieces, and is often wrong.
    surelyAlike: close.map(
      (value, i) => ((value + valence[i]) * Math.min(rowLength(candidates.places, i), ENOUGH_COUNT)) / ENOUGH_COUNT,
    ),
    meansMuch: ofWords((word) => STRETCH * (distances[word] - USUAL_DISTANCE)),
    judgesAlike: valence,
    judgesNotOpposite: valence.map((value) => Math.min(0, value)),
  };
}

/** Hashtags and emoji that the model has read lose nothing by being no words, and it speaks for the general vectors. */
export function withMarksAsWords<Signals extends TermSignals & SeedSignals & ModelSignals>(
  { corpus, candidates, isKnown }: Features,
  signals: Signals,
): Signals {
  const marks = [...candidates.singles.keys()].filter((i) => {
    const word = candidates.singles[i];
    return corpus.words.kinds[word] !== Kind.word && signals.read[i] > 0 && !isKnown[word];
  });
  function replaced(values: Column, value: (candidate: number) => number): Column {
    const copy = values.slice();
    for (const mark of marks) copy[mark] = value(mark);
    return copy;
  }
  return {
    ...signals,
    similar: replaced(signals.similar, (i) => signals.meansAlike[i]),
    sameValence: replaced(signals.sameValence, (i) => signals.judgesAlike[i]),
    listed: replaced(signals.listed, () => 1),
    known: replaced(signals.known, () => 0),
    sameKind: replaced(signals.sameKind, () => 0),
    sameScript: replaced(signals.sameScript, () => 0),
  };
}
