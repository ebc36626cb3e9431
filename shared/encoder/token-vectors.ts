import { range, sum } from 'd3-array';
import type { CorpusIndex } from '../corpus/corpus-index';
import { spellingAt } from '../corpus/spelling';
import type { InstalledModel } from '../host';
import { partOf, type Job } from '../job';
import { Boundary } from '../text/boundaries';
import { DIMENSIONS } from './model';
import { MAX_PIECES, meanOfRows, readerOf } from './reader';

const STRETCHES_AT_ONCE = 2000;
/** No more is read of one token, such as a link. */
const MAX_TOKEN_CHARACTERS = 40;
const MAX_TOKEN_PIECES = 12;
const HYPHEN = '-';

/** The tokens from `first` up to `end`, within one document. */
export interface Stretch {
  first: number;
  end: number;
}

export interface TokenReading {
  corpus: CorpusIndex;
  /** Each is read on its own. One that is too long for the model is read in equal parts. */
  stretches: readonly Stretch[];
  /** How many of the model's layers to run. The time is in proportion. */
  layers: number;
}

/** What the model reads in one go, and the rows of its states that belong to each token from `first` on. */
interface Window {
  first: number;
  ids: number[];
  rows: [first: number, end: number][];
}

/**
 * Gives `take` each token's vector in its context: the mean state of its pieces. The array is used again for the next.
 * Tokens come out of order, but in the same order on any machine.
 */
export async function forEachTokenVector(
  model: InstalledModel,
  { corpus, stretches, layers }: TokenReading,
  job: Job,
  take: (token: number, vector: Float32Array) => void,
): Promise<void> {
  const { split, read } = await readerOf(model);
  const vector = new Float32Array(DIMENSIONS);
  for (let from = 0; from < stretches.length; from += STRETCHES_AT_ONCE) {
    const own = stretches.slice(from, from + STRETCHES_AT_ONCE);
    const texts = own.map(({ first, end }) => range(first, end).map((token) => textOf(corpus, token, first)));
    const distinct = [...new Set([HYPHEN, ...texts.flat()])];
    const pieces = new Map(split(distinct).map((ids, i) => [distinct[i], ids.slice(0, MAX_TOKEN_PIECES)]));
    const piecesOf = (text: string) => pieces.get(text) ?? [];
    const windows = own.flatMap(({ first }, i) => windowsOf(corpus, first, texts[i].map(piecesOf), piecesOf(HYPHEN)));
    const inputs = windows.map(({ ids }) => ids);
    await read(inputs, layers, partOf(job, from, from + own.length, stretches.length), (window, states) => {
      windows[window].rows.forEach(([first, end], i) => {
        meanOfRows(states, first, end, vector);
        take(windows[window].first + i, vector);
      });
    });
  }
}

/** A token as written, with a space in front if it opens a word. */
function textOf(corpus: CorpusIndex, token: number, first: number): string {
  const { tokens, forms } = corpus;
  const text = spellingAt(corpus, token, 1).slice(0, MAX_TOKEN_CHARACTERS);
  const goesOn =
    token > first &&
    (tokens.boundaries[token] === Boundary.hyphen ||
      tokens.starts[token] === tokens.starts[token - 1] + forms.texts[tokens.forms[token - 1]].length);
  return goesOn ? text : ` ${text}`;
}

/** `pieces` are those of each token from `first` on. The index keeps a hyphen as a boundary, and the model as a piece. */
function windowsOf({ tokens }: CorpusIndex, first: number, pieces: number[][], hyphen: number[]): Window[] {
  const leads = pieces.map((_, i) => (i > 0 && tokens.boundaries[first + i] === Boundary.hyphen ? hyphen : []));
  const total = sum([...pieces, ...leads], ({ length }) => length);
  const size = total / Math.ceil(total / MAX_PIECES);
  const windows: Window[] = [];
  pieces.forEach((own, i) => {
    const taken = windows.at(-1)?.ids.length ?? Infinity;
    if (taken > size || taken + leads[i].length + own.length > MAX_PIECES)
      windows.push({ first: first + i, ids: [], rows: [] });
    const { ids, rows } = windows[windows.length - 1];
    ids.push(...leads[i], ...own);
    // The first row is the opening mark's.
    rows.push([1 + ids.length - own.length, 1 + ids.length]);
  });
  return windows;
}
