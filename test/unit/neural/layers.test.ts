import { range, sum } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadKernels } from '#shared/kernels/kernels';
import { buildTagger } from '#shared/keyphrases/bilstm/network';
import { Arena, newSite } from '#shared/neural/arena';
import { chain, dense, dropout, relu, sigmoid } from '#shared/neural/layers';
import { lstm } from '#shared/neural/lstm';
import { hasStalled, mergeGradients, momentum, rmsprop } from '#shared/neural/optimisers';
import { rbm } from '#shared/neural/rbm';
import { remembering } from '#shared/neural/remembering';
import { crossEntropy, softmax } from '#shared/neural/softmax';
import { restoreNumbers, storeNumbers } from '#shared/neural/stored-numbers';
import { seededRandom } from '#shared/random';
import { testEngine } from '../open-texts';

const module = await loadKernels(testEngine().host);
const newArena = () => new Arena(newSite(module));
const near = (numbers, digits = 5) => numbers.map((number) => expect.closeTo(number, digits));

function filled(arena, rows, columns, at) {
  const matrix = arena.matrix(rows, columns);
  matrix.write(Float32Array.from({ length: rows * columns }, (_, i) => at(Math.floor(i / columns), i % columns)));
  return matrix;
}

/** Compares every gradient that `learn` leaves with the slope of the loss that it returns. */
function expectRightGradients(arena, learn) {
  const STEP = 2e-3;
  learn();
  const gradients = arena.parameters.map(({ gradient }) => gradient.read());
  arena.parameters.forEach(({ value }, p) => {
    const slopes = [...gradients[p]].map((_, i) => {
      const row = value.row(Math.floor(i / value.columns));
      const column = i % value.columns;
      const before = row[column];
      const [above, below] = [STEP, -STEP].map((step) => ((row[column] = before + step), learn()));
      row[column] = before;
      return (above - below) / (2 * STEP);
    });
    expect(Math.max(...slopes.map(Math.abs))).toBeGreaterThan(0.01);
    expect([...gradients[p]]).toEqual(near(slopes, 2.5));
  });
}

it('multiplies matrices of any shape, plain or transposed', () => {
  const size = fc.integer({ min: 1, max: 13 });
  const a = (i, k) => ((3 * i + k) % 7) - 3;
  const b = (k, j) => ((k + 5 * j) % 5) - 1;
  const arena = newArena();
  fc.assert(
    fc.property(size, fc.oneof(size, fc.constant(333)), size, (rows, depth, columns) => {
      const expected = range(rows).flatMap((i) =>
        range(columns).map((j) => sum(range(depth), (k) => a(i, k) * b(k, j)) + 1),
      );
      const left = filled(arena, rows, depth, a);
      const right = filled(arena, depth, columns, b);
      const ones = () => filled(arena, rows, columns, () => 1);
      const stale = () => filled(arena, rows, columns, () => 7);
      const start = filled(arena, 1, columns, () => 1);
      const transposed = filled(arena, columns, depth, (j, k) => b(k, j));
      for (const product of [
        stale().addProduct(left, right, start),
        stale().addProductTransposed(left, transposed, start),
        ones().addProduct(left, right),
        ones().addTransposedProduct(
          filled(arena, depth, rows, (k, i) => a(i, k)),
          right,
        ),
        ones().addProductTransposed(left, transposed),
      ]) {
        expect([...product.read()]).toEqual(expected);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

it('computes the logistic function to six places', () => {
  const inputs = [-1000, -20, -3.3, -0.35, 0, 0.1, 1, 7, 1000];
  for (const [rows, columns] of [
    [1, 9],
    [9, 1],
    [3, 3],
  ]) {
    const outputs = filled(newArena(), rows, columns, (i, j) => inputs[i * columns + j]).logistic();
    expect([...outputs.read()]).toEqual(
      near(
        inputs.map((x) => 1 / (1 + Math.exp(-x))),
        6,
      ),
    );
  }
});

it('remembers what it has computed for a row, and tells it from a row that starts alike', () => {
  const arena = newArena();
  const input = filled(
    arena,
    3,
    3,
    (i, j) =>
      [
        [0, 0, 0],
        [0.1, 0.2, 3],
        [0.1, 0.2, 4],
      ][i][j],
  );
  const output = arena.matrix(3, 1);
  const computed = [];
  const lastPlusOne = remembering(arena, { input, output }, (some, results) => {
    computed.push(some.rows);
    for (const i of range(some.rows)) results.row(i)[0] = some.row(i)[2] + 1;
  });
  const run = () => (lastPlusOne(input, output.clear()), [...output.read()]);
  expect([run(), run(), run()]).toEqual(Array(3).fill([1, 4, 5]));
  // The last two rows take turns in one slot.
  expect(computed).toEqual([3, 1, 1]);
});

it('runs an LSTM cell as its equations say, in either direction', () => {
  // With every weight 1 and no bias, each gate's sum is the input plus the last output.
  const logistic = (x) => 1 / (1 + Math.exp(-x));
  const firstCell = logistic(1) * Math.tanh(1);
  const first = logistic(1) * Math.tanh(firstCell);
  const gate = logistic(first - 2);
  const second = gate * Math.tanh(gate * firstCell + gate * Math.tanh(first - 2));

  const arena = newArena();
  const [forward, backward] = [1, -1].map((direction) => lstm(arena, { capacity: 3, inputs: 1, units: 1 }, direction));
  for (const i of [0, 1, 3, 4]) arena.parameters[i].value.row(0).fill(1);
  const output = arena.matrix(3, 2);
  forward.forward(
    filled(arena, 3, 1, (i) => [1, 1, -2][i]),
    [1, 2],
    output,
    0,
  );
  backward.forward(
    filled(arena, 3, 1, (i) => [1, -2, 1][i]),
    [1, 2],
    output,
    1,
  );
  expect([...output.read()]).toEqual(near([first, first, first, second, second, first]));
});

describe('gradients agree with the slope of the loss', () => {
  const classes = Uint8Array.of(0, 2, 1, 1, 0, 2, 0, 1, 2, 2);
  const inputOf = (arena) => filled(arena, classes.length, 3, (i, j) => 2 * Math.sin(7 * i + 3 * j));

  it.each([
    ['sigmoid', sigmoid],
    ['rectified', relu],
  ])('through dense layers that are %s, and dropout', (_, activation) => {
    const arena = newArena();
    const input = inputOf(arena);
    const network = chain([dense(arena, 10, 3, 9), activation(), dropout(arena, 10, 9, 0.25), dense(arena, 10, 9, 3)]);
    arena.initialise(seededRandom(1));
    expectRightGradients(arena, () => {
      const probabilities = softmax(network.forward(input, seededRandom(2)));
      const loss = crossEntropy(probabilities, classes, 2);
      network.backward(probabilities);
      return loss / 2;
    });
  });

  it('through LSTMs that read sequences of unequal length both ways', () => {
    const arena = newArena();
    const input = inputOf(arena);
    const states = arena.matrix(10, 10);
    const readers = [1, -1].map((direction) => lstm(arena, { capacity: 10, inputs: 3, units: 5 }, direction));
    const top = dense(arena, 10, 10, 3);
    arena.initialise(seededRandom(1));
    expectRightGradients(arena, () => {
      readers.forEach((reader, i) => reader.forward(input, [3, 1, 6], states, 5 * i));
      const probabilities = softmax(top.forward(states));
      const loss = crossEntropy(probabilities, classes, 1);
      const gradient = top.backward(probabilities);
      readers.forEach((reader, i) => reader.backward(gradient, 5 * i));
      return loss;
    });
  });

  it('through the whole tagger, on a replica whose gradients are merged', () => {
    const shape = { dimensions: 3, capacity: 10 };
    const { arena } = buildTagger(newSite(module), shape);
    arena.initialise(seededRandom(1));
    const replica = buildTagger(arena.replicaSite(1), shape);
    replica.input.write(inputOf(newArena()).read());
    const learn = () => replica.learn({ lengths: [4, 6], labels: classes, batchPieces: 1, randomSeed: 3 });
    learn();
    mergeGradients([arena, replica.arena]);
    for (const { value, gradient } of arena.parameters) {
      // Along the gradient, the slope is its length.
      const length = Math.sqrt(sum(gradient.values, (g) => g * g));
      const lossAfter = (step) => (
        gradient.values.forEach((g, i) => (value.values[i] += (step * g) / length)),
        learn()
      );
      expect((lossAfter(1e-3) - lossAfter(-2e-3)) / 2e-3 / length).toBeCloseTo(1, 1);
      lossAfter(1e-3);
    }
  });
});

it('drops a share of the units in training only, and keeps the mean', () => {
  const arena = newArena();
  const layer = dropout(arena, 100, 80, 0.25);
  const ones = () => filled(arena, 100, 80, () => 1);
  const dropped = layer.forward(ones(), seededRandom(1)).read();
  expect(dropped.filter((value) => value === 0).length / 8000).toBeCloseTo(0.25, 1.5);
  expect(sum(dropped) / 8000).toBeCloseTo(1, 1);
  expect(sum(layer.forward(ones()).read())).toBe(8000);
});

it.each([
  // Mean squares 0.4 and 0.76.
  ['RMSprop', rmsprop, -0.1 * (2 / Math.sqrt(0.4) + 2 / Math.sqrt(0.76))],
  // Steps -0.2 and -0.38.
  ['momentum', momentum, -0.58],
])('%s takes two steps as worked by hand', (_, optimiser, expected) => {
  const arena = newArena();
  const { value, gradient } = arena.bias(1);
  const step = optimiser(arena, arena.parameters, 0.1, 0.9);
  for (let i = 0; i < 2; i++) {
    gradient.row(0)[0] += 2;
    step();
  }
  expect(value.row(0)[0]).toBeCloseTo(expected, 5);
});

it('stops once the loss has not fallen for two epochs in a row', () => {
  const histories = [[], [3, 4], [3, 2, 2.5], [3, 2, 2.5, 1.9], [3, 2, 2.5, 2.1], [2, 2, 2]];
  expect(histories.map((losses) => hasStalled(losses, 2))).toEqual([false, false, false, false, true, true]);
});

it('pre-trains a layer, without labels, to tell two patterns apart', () => {
  const arena = newArena();
  const layer = dense(arena, 20, 6, 1);
  arena.initialise(seededRandom(1));
  const { parameters, learn } = rbm(arena, 20, layer);
  const step = momentum(arena, parameters, 0.1, 0.9);
  const patterns = () => filled(arena, 20, 6, (i, j) => Number(i % 2 === j % 2));
  for (let i = 0; i < 200; i++) {
    learn(patterns());
    step();
  }
  const [a, b] = layer.forward(patterns()).logistic().read();
  expect(Math.abs(a - b)).toBeGreaterThan(0.9);
});

it('stores numbers to four places of the largest, and refuses a wrong count', () => {
  const stored = storeNumbers(Float32Array.of(1, -0.12345, 0));
  expect([...restoreNumbers(stored, 3)]).toEqual(near([1, -0.12345, 0], 4));
  expect([...restoreNumbers(storeNumbers(new Float32Array(2)), 2)]).toEqual([0, 0]);
  expect(() => restoreNumbers(stored, 4)).toThrow('The model is damaged');
});
