import { row, RowsBuilder, type Rows } from '../arrays/rows';
import { top } from '../arrays/top';
import type { CorpusIndex } from '../corpus/corpus-index';
import type { Context } from '../corpus/derive';
import { isTied, opensTerm } from '../corpus/names';
import { repeatedTokens } from '../corpus/repeats';
import { inTurns } from '../job';
import { Boundary } from '../text/boundaries';
import { Kind } from '../text/tokenize';

/** A run that recurs may be far longer, and hold more stop words, than one that is seen once. */
const RECURRING = { tokens: 16, stopWords: 3 };
const SEEN_ONCE = { tokens: 5, stopWords: 1 };
/** A phrase must be used once more for each so many words. */
const WORDS_PER_USE = 200_000;
const MAX_RUNS = 120_000;
const MAX_KEY_LENGTH = 40;

/** The words and runs of words that might be terms. */
export interface Runs {
  words: Rows;
  /** The first token of each use, leaving out repeated passages. */
  places: Rows;
  /** Uses, with those in repeated passages. */
  counts: Uint32Array;
  /** How many uses here weigh as much as one in a small corpus. */
  unit: number;
}

export const wordsOfRun = ({ words }: Runs, run: number): number[] => Array.from(row(words, run));

/** Whether a token is a word, or part of a name, in the same clause as the one before it. */
export function goesOn(corpus: CorpusIndex, token: number): boolean {
  const { tokens, words } = corpus;
  return (
    isTied(corpus, token) ||
    (tokens.boundaries[token] <= Boundary.space && words.kinds[tokens.words[token]] === Kind.word)
  );
}

/** Every run within a clause that starts and ends with a content word, and cuts no name. */
export async function findRuns({ corpus, job }: Context): Promise<Runs> {
  const { tokens, words } = corpus;
  const isRepeat = repeatedTokens(corpus);
  const unit = 1 + Math.floor(corpus.wordCount / WORDS_PER_USE);
  const found: { length: number; fresh: number[]; count: number }[] = [];
  const isFresh = (place: number) => !isRepeat[place];
  const isFull = (token: number) =>
    words.isContent[tokens.words[token]] === 1 || isTied(corpus, token) || tokens.boundaries[token] === Boundary.hyphen;

  function grow(places: number[], length: number, stopWords: number): void {
    const uses = places.filter(isFresh).length;
    const most = uses > 1 ? RECURRING : SEEN_ONCE;
    if (uses < unit || length > most.tokens || stopWords > most.stopWords) return;
    const whole = places.filter(
      (place) => !isTied(corpus, place + length) && (length === 1 || isFull(place + length - 1)),
    );
    const fresh = whole.filter(isFresh);
    if (fresh.length >= unit) found.push({ length, fresh, count: whole.length });

    const byNextWord = new Map<number, number[]>();
    for (const place of places) {
      const next = tokens.words[place + length];
      if (goesOn(corpus, place + length) && !byNextWord.get(next)?.push(place)) byNextWord.set(next, [place]);
    }
    for (const own of byNextWord.values()) grow(own, length + 1, stopWords + Number(!isFull(own[0] + length)));
  }

  await inTurns(job, 'Finding terms', words.keys.length, (word) => {
    const isWord = words.kinds[word] === Kind.word || words.kinds[word] === Kind.number;
    if (!isWord || words.keys[word].length > MAX_KEY_LENGTH) return;
    grow(Array.from(row(words.postings, word).filter((place) => opensTerm(corpus, place))), 1, 0);
  });

  const priorities = found.map(({ fresh, length }) => fresh.length + 1 / length);
  const kept = found.length > MAX_RUNS ? top(priorities, MAX_RUNS).map((i) => found[i]) : found;
  const runWords = new RowsBuilder();
  const places = new RowsBuilder();
  for (const { fresh, length } of kept) {
    for (let i = 0; i < length; i++) runWords.add(tokens.words[fresh[0] + i]);
    for (const place of fresh) places.add(place);
    runWords.endRow();
    places.endRow();
  }
  return {
    words: runWords.build(),
    places: places.build(),
    counts: Uint32Array.from(kept, ({ count }) => count),
    unit,
  };
}
