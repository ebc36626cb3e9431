import { deviation, mean } from 'd3-array';
import { Matrix, solve } from 'ml-matrix';
import { logistic } from '#shared/neural/logistic';

export interface Example {
  values: Float32Array;
  label: boolean;
  weight: number;
}

const STEPS = 7;

/** Ridge logistic regression by Newton's method, on standardised features. The intercept comes last. */
export function fitLogistic(examples: Example[], ridge: number): number[] {
  const size = examples[0].values.length;
  const means = Array.from({ length: size }, (_, i) => mean(examples, ({ values }) => values[i]) ?? 0);
  const spreads = means.map((_, i) => (deviation(examples, ({ values }) => values[i]) ?? 0) + 0.01);
  const rows = examples.map(({ values }) =>
    new Float64Array(size + 1).map((_, i) => (i < size ? (values[i] - means[i]) / spreads[i] : 1)),
  );
  const weights = [...means.map(() => 0), -2];
  for (let step = 0; step < STEPS; step++) {
    const slope = Float64Array.from(weights, (weight, i) => (i < size ? -ridge * weight : 0));
    const curvature = weights.map((_, a) => slope.map((_, b) => (a === b && a < size ? ridge : 0)));
    rows.forEach((row, n) => {
      const p = logistic(row.reduce((sum, value, i) => sum + value * weights[i], 0));
      const { label, weight } = examples[n];
      for (let a = 0; a <= size; a++) {
        slope[a] += weight * (Number(label) - p) * row[a];
        const scale = weight * p * (1 - p) * row[a];
        const own = curvature[a];
        for (let b = 0; b <= a; b++) own[b] += scale * row[b];
      }
    });
    const whole = new Matrix(weights.map((_, a) => weights.map((_, b) => curvature[Math.max(a, b)][Math.min(a, b)])));
    for (const [i, change] of solve(whole, Matrix.columnVector(slope)).to1DArray().entries()) weights[i] += change;
  }
  const plain = spreads.map((spread, i) => weights[i] / spread);
  const intercept = plain.reduce((sum, weight, i) => sum - weight * means[i], weights[size]);
  return [...plain, intercept].map((weight) => Number(weight.toFixed(3)));
}
