import { describe, expect, test } from 'vitest';
import { wilsonInterval } from '#shared/arrays/wilson-interval';
import { principalComponents } from '#shared/evaluation/lexicon/neighbours';
import { averagePrecision, ndcg, scoresAt } from '#shared/evaluation/metrics';
import { bootstrapInterval, mcNemarTest, pairedTest, welchTest } from '#shared/evaluation/significance';

const near = (value) => expect.closeTo(value, 6);

describe('a list with four of six right terms', () => {
  const hits = [1, 0, 1, 1, 0, 0, 1, 0].map(Boolean);

  test("has the F of SciPy's Dice coefficient", () => {
    expect(scoresAt(hits, 5, 6)).toEqual({ correct: 3, precision: 0.6, recall: 0.5, f: near(0.5454545454545454) });
  });

  test('divides precision by K even past its end', () => {
    expect(scoresAt(hits, 10, 6).precision).toBe(0.4);
  });

  test('has an average precision over the most that could be right', () => {
    expect(averagePrecision(hits, 8, 6)).toBeCloseTo((1 + 2 / 3 + 3 / 4 + 4 / 7) / 6);
    expect(averagePrecision(hits, 3, 6)).toBeCloseTo((1 + 2 / 3) / 3);
  });

  test('has an nDCG against the ideal list of its length', () => {
    expect(ndcg(hits, 5, 6)).toEqual(near(0.6548086577531307));
    expect(ndcg([true, true, false], 3, 2)).toBe(1);
  });
});

describe('agreement with SciPy 1.18', () => {
  const a = [0.91, 0.74, 0.83, 0.55, 0.68, 0.79];
  const b = [0.42, 0.61, 0.38, 0.7, 0.12, 0.47, 0.52, 0.3];

  test('ttest_ind with unequal variances', () => {
    expect(welchTest(a, b)).toEqual({
      t: near(3.7806082901929274),
      degrees: near(11.964134904764244),
      p: near(0.0026340651894586993),
    });
  });

  test('ttest_rel', () => {
    expect(pairedTest(a, b.slice(0, 6))).toEqual({
      t: near(2.746251889638091),
      degrees: 5,
      p: near(0.04049007962143307),
    });
  });

  test.each([
    [3, 12, 0.03515625],
    [0, 6, 0.03125],
    [56, 26, 0.001220382068677551],
    [4, 5, 1],
  ])('binomtest of %i against %i', (first, second, p) => {
    expect(mcNemarTest(first, second)).toEqual(near(p));
  });

  test('Wilson’s interval keeps its width when all or none are right', () => {
    // With all of n right, the lower end is n / (n + z²).
    expect(wilsonInterval(1, 10)).toEqual([expect.closeTo(10 / 13.8415, 4), 1]);
    expect(wilsonInterval(0, 10)).toEqual([0, expect.closeTo(3.8415 / 13.8415, 4)]);
  });

  test('values without spread give no interval and no p', () => {
    expect(bootstrapInterval([0.1, 0.1, 0.1], 1)).toBeUndefined();
    expect(pairedTest([0.3, 0.4, 0.8], [0.2, 0.3, 0.7]).p).toBeNaN();
    expect(welchTest([1, 1], [0, 0]).p).toBeNaN();
  });

  test('bootstrap by percentiles, to within one term of 80', () => {
    const values = Array.from({ length: 80 }, (_, i) => Number(i < 30));
    const [low, high] = bootstrapInterval(values, 1);
    expect(Math.abs(low - 0.275)).toBeLessThan(0.013);
    expect(Math.abs(high - 0.4875)).toBeLessThan(0.013);
    expect(bootstrapInterval(values, 1)).toEqual([low, high]);
  });

  test('principal components by linalg.svd, but for their signs', () => {
    const places = principalComponents([
      [2, 0, 1],
      [0, 1, 3],
      [4, 1, 0],
      [1, 5, 2],
    ]);
    expect(places.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)])).toEqual(
      [1.64750426, 0.77536142, 0.94895867, 2.22521284, 2.34087212, 1.54002387, 3.03941772, 1.46055039].map(near),
    );
  });
});

test('a t-test is undefined with one value on a side, or with no difference at all', () => {
  expect(welchTest([1], [2, 3]).p).toBeNaN();
  expect(pairedTest([1, 2], [1, 2]).p).toBeNaN();
});
