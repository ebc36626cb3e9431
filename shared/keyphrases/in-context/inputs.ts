/** Brings the network's inputs to a mean of 0 and a deviation of 1 over the training documents. */
import { z } from 'zod';
import type { Inputs } from './network';
import { TOKEN_LENGTH, type Reading } from './reading';
import { ROW_LENGTH } from './rows';

const MOST_DEVIATIONS = 5;
/** Enough documents to measure on. */
const SAMPLE_SIZE = 300;

const scaleOf = (length: number) =>
  z.object({ means: z.array(z.number()).length(length), factors: z.array(z.number()).length(length) });
export const scales = z.object({ vectors: scaleOf(TOKEN_LENGTH), features: scaleOf(ROW_LENGTH) });
export type Scales = z.infer<typeof scales>;
type Scale = Scales['vectors'];

interface Described {
  profile: Reading;
  rows: readonly Float32Array[];
}

/** Counts and places have long tails, so the network gets their logarithms. */
function logarithms(rows: readonly Float32Array[]): Float32Array {
  const values = new Float32Array(rows.length * ROW_LENGTH);
  rows.forEach((row, i) => values.set(row, i * ROW_LENGTH));
  return values.map((value) => (Number.isFinite(value) ? Math.sign(value) * Math.log1p(Math.abs(value)) : 0));
}

export function measureScales(documents: readonly Described[]): Scales {
  const sample = documents.filter((_, i) => i % Math.ceil(documents.length / SAMPLE_SIZE) === 0);
  const vectors = sample.map(({ profile }) => profile.vectors);
  const features = sample.map(({ rows }) => logarithms(rows));
  return { vectors: measure(vectors, TOKEN_LENGTH), features: measure(features, ROW_LENGTH) };
}

function measure(tables: readonly ArrayLike<number>[], columns: number): Scale {
  const sums = new Float64Array(columns);
  const squares = new Float64Array(columns);
  let rows = 0;
  for (const table of tables) {
    for (let at = 0; at < table.length; at++) {
      sums[at % columns] += table[at];
      squares[at % columns] += table[at] ** 2;
    }
    rows += table.length / columns;
  }
  const means = Array.from(sums, (sum) => sum / rows);
  // A column that never varied has taught nothing, and is silenced.
  const factors = means.map((mean, i) => squares[i] / rows - mean ** 2).map((v) => (v > 1e-8 ? v ** -0.5 : 0));
  const short = (value: number) => Number(value.toPrecision(4));
  return { means: means.map(short), factors: factors.map(short) };
}

export const inputsOf = ({ vectors, features }: Scales, { profile, rows }: Described): Inputs => ({
  reading: profile,
  vectors: standardised(new Float32Array(profile.vectors), vectors),
  features: standardised(logarithms(rows), features),
});

function standardised(table: Float32Array, { means, factors }: Scale): Float32Array {
  for (let row = 0; row < table.length; row += means.length) {
    for (let i = 0; i < means.length; i++) {
      const value = (table[row + i] - means[i]) * factors[i];
      table[row + i] = value > MOST_DEVIATIONS ? MOST_DEVIATIONS : value < -MOST_DEVIATIONS ? -MOST_DEVIATIONS : value;
    }
  }
  return table;
}
