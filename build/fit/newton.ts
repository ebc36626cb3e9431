import { Matrix, solve } from 'ml-matrix';
import { logistic } from '#shared/neural/logistic';
import { addScaled, VectorTable } from '#shared/vectors/vector-table';

export interface Example {
  values: Float32Array;
  label: boolean;
  weight: number;
}

const STEPS = 7;
/** The curvature is summed over so many examples at a time, which stay in the processor's cache. */
const BLOCK = 256;

/** Ridge logistic regression by Newton's method, on standardised features. The intercept comes last. */
export function fitLogistic(examples: Example[], ridge: number, kernels: WebAssembly.Module): number[] {
  const size = examples[0].values.length;
  const rows = examples.map(({ values }) => {
    const row = new Float64Array(size + 1).fill(1);
    row.set(values);
    return row;
  });
  const means = new Float64Array(size);
  const squares = new Float64Array(size);
  for (const row of rows) for (let i = 0; i < size; i++) means[i] += row[i] / rows.length;
  for (const row of rows) for (let i = 0; i < size; i++) squares[i] += (row[i] -= means[i]) ** 2;
  const spreads = Array.from(squares, (square) => Math.sqrt(square / rows.length) + 0.01);
  for (const row of rows) for (let i = 0; i < size; i++) row[i] /= spreads[i];
  const weights = [...spreads.map(() => 0), -2];
  const block = new VectorTable(kernels, size + 1, BLOCK);
  const features = weights.map((_, a) => block.row(a));
  for (let step = 0; step < STEPS; step++) {
    const slope = Float64Array.from(weights, (weight, i) => (i < size ? -ridge * weight : 0));
    const curvature = weights.map((_, a) => Float32Array.from(weights, (_, b) => (a === b && a < size ? ridge : 0)));
    const variances = rows.map((row, n) => {
      let logOdds = 0;
      for (let a = 0; a <= size; a++) logOdds += row[a] * weights[a];
      const p = logistic(logOdds);
      const { label, weight } = examples[n];
      const error = weight * (Number(label) - p);
      for (let a = 0; a <= size; a++) slope[a] += error * row[a];
      return weight * p * (1 - p);
    });
    for (let first = 0; first < rows.length; first += BLOCK) {
      for (const feature of features) feature.fill(0);
      rows.slice(first, first + BLOCK).forEach((row, n) => {
        const scale = Math.sqrt(variances[first + n]);
        for (let a = 0; a <= size; a++) features[a][n] = scale * row[a];
      });
      features.forEach((feature, a) => addScaled(curvature[a], block.dot(feature), 1));
    }
    const whole = new Matrix(curvature.map((own) => Array.from(own)));
    for (const [i, change] of solve(whole, Matrix.columnVector(slope)).to1DArray().entries()) weights[i] += change;
  }
  const plain = spreads.map((spread, i) => weights[i] / spread);
  const intercept = plain.reduce((total, weight, i) => total - weight * means[i], weights[size]);
  return [...plain, intercept].map((weight) => Number(weight.toFixed(3)));
}
