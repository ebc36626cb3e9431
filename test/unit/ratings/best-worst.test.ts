import { mean, range, rollup, shuffler } from 'd3-array';
import { expect, test } from 'vitest';
import { seededRandom } from '#shared/random';
import { fitLogit, tally } from '#shared/ratings/best-worst/logit';
import { correlation } from '#shared/ratings/best-worst/score-terms';
import { balancedTuples } from '#shared/ratings/best-worst/tuples';
import { analyseChoices } from '#shared/ratings/gold/results';
import { panel } from './simulated-choices';

const timesOf = (values) => [
  ...rollup(
    values,
    ({ length }) => length,
    (value) => value,
  ).values(),
];

test.each([4, 5, 7, 30, 101])('each of %i terms is in eight tuples, and never twice in one', (size) => {
  const tuples = balancedTuples(size, seededRandom(size));
  expect(tuples.map((tuple) => new Set(tuple).size)).toEqual(Array(2 * size).fill(4));
  expect(timesOf(tuples.flat())).toEqual(Array(size).fill(8));
});

test('two terms seldom meet twice', () => {
  const pairs = balancedTuples(100, seededRandom(1)).flatMap((tuple) =>
    tuple.flatMap((a) => tuple.filter((b) => a < b).map((b) => `${a} ${b}`)),
  );
  expect(new Set(pairs).size / pairs.length).toBeGreaterThan(0.98);
});

test('the fit finds the scores whose probabilities the answers follow, and counting gives best less worst', () => {
  // With weights 4, 2, 2 and 1, the pair (b, w) comes 4 · weight(b) / weight(w) times.
  const weights = [4, 2, 2, 1];
  const choices = range(4).flatMap((b) =>
    range(4).flatMap((w) =>
      b === w ? [] : Array((4 * weights[b]) / weights[w]).fill({ annotator: 0, shown: range(4), chosen: [b, w] }),
    ),
  );
  const { scores } = fitLogit(tally(choices), 4, 1e6);
  [Math.LN2, 0, 0, -Math.LN2].forEach((score, term) => expect(scores[term]).toBeCloseTo(score, 2));
  const { terms } = analyseChoices(panel(5, 1, 1).tableOf(choices));
  expect(terms[0]).toMatchObject({ term: 't0', showings: 65, counting: (32 - 5) / 65 });
  expect(terms[4]).toMatchObject({ term: 't4', showings: 0, score: null });
});

test('the logit model is nearer the truth than counting, and its intervals hold it', () => {
  const { truth, tableOf, balanced } = panel(300, 0.7, 2);
  const { terms, statistics } = analyseChoices(tableOf(balanced(12)));
  const real = terms.map(({ place }) => truth[place] - mean(truth));
  const [logit, counting] = ['score', 'counting'].map((by) =>
    correlation(
      real,
      terms.map((term) => term[by]),
    ),
  );
  expect(logit).toBeGreaterThan(counting);
  expect(statistics.splitHalfLogit.value).toBeGreaterThan(0.6);
  // The model's unit is not that of the simulation.
  const unit = mean(terms, ({ score }) => score ** 2) / mean(terms, ({ score }, i) => score * real[i]);
  const covered = mean(terms, ({ interval: [low, high] }, i) => Number(low < unit * real[i] && unit * real[i] < high));
  expect(covered).toBeGreaterThan(0.9);
  expect(covered).toBeLessThan(0.99);
});

test('random, reversed and one-key annotators are flagged, and reversing mends one', () => {
  const { random, answer, tableOf } = panel(40, 0.5, 3);
  const careless = {
    5: () => shuffler(random)(range(4)).slice(2),
    6: (chosen) => chosen.toReversed(),
    7: () => [0, 1],
  };
  const choices = balancedTuples(40, random).flatMap((tuple) =>
    range(8).map((annotator) => {
      const honest = answer(shuffler(random)([...tuple]), annotator);
      return { ...honest, chosen: careless[annotator]?.(honest.chosen) ?? honest.chosen };
    }),
  );
  const table = tableOf(choices, [...'ABCDEFGH']);
  const plain = analyseChoices(table);
  expect(plain.annotators.map(({ flag }) => flag)).toEqual([...Array(5).fill(null), 'random', 'reversed', 'constant']);
  const mended = analyseChoices(table, { exclude: ['F', 'H'], reverse: ['G'] });
  expect(mended.answers).toBe(6 * 80);
  expect(mended.statistics.splitHalfLogit.value).toBeGreaterThan(plain.statistics.splitHalfLogit.value);
});

test('rounds end, and teach more than as many balanced tuples', () => {
  const { truth, tableOf, balanced, inRounds } = panel(200, 0.3, 4);
  const fitOf = (choices) =>
    correlation(
      truth,
      analyseChoices(tableOf(choices)).estimates.map(({ score }) => score),
    );
  const chosen = inRounds();
  expect(fitOf(chosen)).toBeGreaterThan(fitOf(balanced((4 * chosen.length) / 200)));
});
