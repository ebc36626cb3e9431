import { row, RowsBuilder, type Rows } from '../arrays/rows';
import { top } from '../arrays/top';
import type { Context } from '../corpus/derive';
import { repeatedTokens } from '../corpus/repeats';
import { forEachRun, type Run } from '../terms/find-runs';
import { EMPTY_PHRASE, PhraseTrie } from '../terms/phrase-trie';

/** A run must be used once more for each so many words. */
const WORDS_PER_USE = 200_000;
const MAX_RUNS = 100_000;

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

export async function findRuns(context: Context): Promise<Runs> {
  const { corpus } = context;
  const unit = 1 + Math.floor(corpus.wordCount / WORDS_PER_USE);
  const commonest = (runs: Run[]) =>
    runs.length <= MAX_RUNS
      ? runs
      : top(
          runs.map(({ fresh, length }) => fresh.length + 1 / length),
          MAX_RUNS,
        ).map((i) => runs[i]);
  let found: Run[] = [];
  await forEachRun(context, { isRepeat: repeatedTokens(corpus), leastUses: unit }, (run) => {
    if (found.push(run) === 2 * MAX_RUNS) found = commonest(found);
  });
  found = commonest(found);

  const words = new RowsBuilder();
  const places = new RowsBuilder();
  for (const { fresh, length } of found) {
    for (let i = 0; i < length; i++) words.add(corpus.tokens.words[fresh[0] + i]);
    for (const place of fresh) places.add(place);
    words.endRow();
    places.endRow();
  }
  return {
    words: words.build(),
    places: places.build(),
    counts: Uint32Array.from(found, (run) => run.places.length),
    unit,
  };
}

/** The run with the words from `from` up to `to`, if there is one. */
export type RunFinder = (words: ArrayLike<number>, from?: number, to?: number) => number | undefined;

export function runFinder({ words: { offsets, values }, counts }: Runs): RunFinder {
  const trie = new PhraseTrie();
  const runOfId = new Int32Array(values.length + 1).fill(-1);
  for (let run = 0; run < counts.length; run++) {
    let id = EMPTY_PHRASE;
    for (let at = offsets[run]; at < offsets[run + 1]; at++) id = trie.add(id, values[at]);
    runOfId[id] = run;
  }
  return (words, from = 0, to = words.length) => {
    let id = EMPTY_PHRASE;
    for (let at = from; at < to; at++) if ((id = trie.find(id, words[at])) === EMPTY_PHRASE) return undefined;
    return runOfId[id] < 0 ? undefined : runOfId[id];
  };
}
