/** A run is described by a number in each of many columns. These make columns from what is known of words and uses. */
import { row, RowsBuilder, type Rows } from '../../arrays/rows';
import type { Corpus } from '../../corpus/corpus';
import { kept } from '../../terms/find-runs';
import type { Runs } from '../runs';

/** A common run is judged by this many of its uses. */
const SAMPLE_SIZE = 40;

export type Column = Float32Array;

/** A corpus's runs, with the uses that each is judged by. A run may have none. */
export interface Judged {
  corpus: Corpus;
  runs: Runs;
  uses: Rows;
  /** Its phrases open with their head, as French and Arabic ones do. The weights know them the other way round. */
  isHeadFirst?: boolean;
}

export function judgedBy(corpus: Corpus, runs: Runs, isSeen: (token: number) => boolean = () => true): Judged {
  const uses = new RowsBuilder();
  for (let run = 0; run < runs.counts.length; run++) {
    const places = kept(row(runs.places, run), isSeen);
    for (let i = 0, step = Math.ceil(places.length / SAMPLE_SIZE); i < places.length; i += step) uses.add(places[i]);
    uses.endRow();
  }
  return { corpus, runs, uses: uses.build() };
}

export const firstWord = ({ words }: Runs, run: number): number => words.values[words.offsets[run]];
export const lastWord = ({ words }: Runs, run: number): number => words.values[words.offsets[run + 1] - 1];

export function byRun({ runs }: Judged, value: (run: number) => number | boolean): Column {
  const column = new Float32Array(runs.counts.length);
  for (let run = 0; run < column.length; run++) column[run] = Number(value(run));
  return column;
}

/** The mean over each run's uses. A use is the tokens from `first` up to `next`. */
export function byUses({ runs, uses }: Judged, value: (first: number, next: number) => number | boolean): Column {
  const column = new Float32Array(runs.counts.length);
  const { offsets, values } = uses;
  for (let run = 0; run < column.length; run++) {
    const length = runs.words.offsets[run + 1] - runs.words.offsets[run];
    let sum = 0;
    for (let at = offsets[run]; at < offsets[run + 1]; at++) sum += Number(value(values[at], values[at] + length));
    column[run] = sum / (offsets[run + 1] - offsets[run] || 1);
  }
  return column;
}

/** The logarithm of how many different values each run's uses have. */
export function byVariety(judged: Judged, value: (first: number, next: number) => number): Column {
  const { offsets, values } = judged.uses;
  const lengths = judged.runs.words.offsets;
  const seen = new Set<number>();
  return byRun(judged, (run) => {
    if (offsets[run + 1] - offsets[run] < 2) return 0;
    seen.clear();
    for (let at = offsets[run]; at < offsets[run + 1]; at++)
      seen.add(value(values[at], values[at] + lengths[run + 1] - lengths[run]));
    return Math.log(seen.size);
  });
}

/** The value of each run's words at the end away from the head and at the head, and the least and the mean of its content words. */
export function byWords({ corpus, runs, isHeadFirst }: Judged, ofWord: ArrayLike<number>): Column[] {
  const { offsets, values } = runs.words;
  const { isContent } = corpus.words;
  const [firsts, lasts, leasts, means] = Array.from({ length: 4 }, () => new Float32Array(runs.counts.length));
  for (let run = 0; run < firsts.length; run++) {
    let least = Infinity;
    let sum = 0;
    let count = 0;
    for (let at = offsets[run]; at < offsets[run + 1]; at++) {
      if (!isContent[values[at]]) continue;
      const value = (lasts[run] = ofWord[values[at]]);
      if (count++ === 0) firsts[run] = value;
      if (value < least) least = value;
      sum += value;
    }
    if (count === 0) continue;
    leasts[run] = least;
    means[run] = sum / count;
  }
  return isHeadFirst ? [lasts, firsts, leasts, means] : [firsts, lasts, leasts, means];
}

/** The sum of a value over the tokens from `first` up to `next`. */
export function sumOver(value: (token: number) => number, first: number, next: number): number {
  let sum = 0;
  for (let token = first; token < next; token++) sum += value(token);
  return sum;
}
