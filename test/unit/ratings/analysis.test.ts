import { randomNormal } from 'd3-random';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '#shared/random';
import { aggregate } from '#shared/ratings/analysis/aggregate';
import { termsInDoubt } from '#shared/ratings/analysis/next-round';
import { pairwiseAgreement } from '#shared/ratings/analysis/pairwise-agreement';
import { ratingTable } from '#shared/ratings/analysis/rating-table';

const _ = undefined;

/** A row for each term, a column for each annotator: A, B and so on. */
function tableOf(rows) {
  const ratings = rows.flatMap((row, term) =>
    row.flatMap((value, annotator) => (value === _ ? [] : { term, annotator, value })),
  );
  return ratingTable(
    rows.map((row, i) => `t${i}`),
    rows[0].map((value, i) => 'ABCDEFG'[i]),
    ratings,
  );
}
const agreementOf = (rows) => aggregate(tableOf(rows)).agreement;
const goldOf = (rows, options) => aggregate(tableOf(rows), options).terms.map(({ gold }) => gold);

describe('agreement', () => {
  // Term means 2, 5 and 8 with every rating 1 away: 6 within terms, 36 between them, 2/3 between annotators.
  const SMALL = [
    [1, 3],
    [6, 4],
    [7, 9],
  ];

  test('alpha, ICC and kappa of a table worked by hand', () => {
    const { alphaInterval, alphaOrdinal, icc2_1, icc2_k, fleissKappa } = agreementOf(SMALL);
    expect(alphaInterval.value).toBeCloseTo(1 - 4 / ((2 * 42) / 5), 10);
    // Ranks 1 to 6: neighbours within each term, 17.5 in all.
    expect(alphaOrdinal.value).toBeCloseTo(1 - 1 / ((2 * 17.5) / 5), 10);
    // Mean squares: terms 18, annotators 2/3, error 8/3.
    expect(icc2_1.value).toBeCloseTo((18 - 8 / 3) / (18 + 8 / 3 - 4 / 3), 10);
    expect(icc2_k.value).toBeCloseTo((18 - 8 / 3) / (18 - 2 / 3), 10);
    expect(fleissKappa.value).toBeCloseTo((2 / 3 - 1 / 2) / (1 / 2), 10);
  });

  test('interval alpha follows its definition over pairs, with blanks anywhere', () => {
    const rating = fc.option(fc.integer({ min: 0, max: 10 }), { nil: _ });
    const disagreement = (values) =>
      values.flatMap((a) => values.map((b) => (a - b) ** 2)).reduce((a, b) => a + b, 0) / (values.length - 1);
    fc.assert(
      fc.property(fc.array(fc.tuple(rating, rating, rating), { minLength: 2, maxLength: 4 }), (rows) => {
        const units = rows.map((row) => row.filter((value) => value !== _)).filter((row) => row.length > 1);
        fc.pre(new Set(units.flat()).size > 1);
        const expected = 1 - units.map(disagreement).reduce((a, b) => a + b) / disagreement(units.flat());
        expect(agreementOf(rows).alphaInterval.value).toBeCloseTo(expected, 9);
      }),
      { seed: 5 },
    );
  });

  test('a blank is not 0, and 0 is not a blank', () => {
    const { alphaInterval, icc2_1 } = agreementOf([
      [0, 0, _],
      [5, _, 5],
      [9, 9, 9],
    ]);
    expect(alphaInterval.value).toBe(1);
    expect(icc2_1).toEqual({ value: null, reason: expect.stringContaining('every annotator') });
  });

  test.each([
    [
      [
        [7, 7],
        [7, 7],
      ],
      /are the same|one side/,
    ],
    [
      [
        [7.1, 7.1, 7.1],
        [7.1, 7.1, 7.1],
      ],
      /are the same|one side/,
    ],
    [
      [
        [1, _],
        [_, 9],
      ],
      /two annotators/,
    ],
  ])('%j defines no statistic, and each says why', (rows, reason) => {
    for (const statistic of Object.values(agreementOf(rows)))
      expect(statistic).toEqual({ value: null, reason: expect.stringMatching(reason) });
  });

  test('ICC(2,k) is undefined for annotators who contradict each other', () => {
    const { icc2_1, icc2_k } = agreementOf([
      [1, 9],
      [9, 2],
      [2, 8],
      [7, 2],
    ]);
    expect(icc2_1.value).toBeLessThan(0);
    expect(icc2_k).toEqual({ value: null, reason: expect.stringContaining('disagree') });
  });

  test('no statistic is above 1 or infinite, and no interval lacks width', () => {
    const row = fc.array(fc.integer({ min: 0, max: 10 }), { minLength: 2, maxLength: 2 });
    const holds = (rows) =>
      Object.values(agreementOf(rows)).every(
        ({ value, interval }) =>
          value === null || (Number.isFinite(value) && value <= 1 + 1e-9 && (!interval || interval[0] < interval[1])),
      );
    fc.assert(fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), holds), { seed: 1, numRuns: 300 });
    expect(agreementOf([1, 3, 5, 7, 9].map((rating) => [rating, rating])).alphaInterval).toEqual({ value: 1 });
  });

  test('the interval of alpha holds it, and narrows with more terms', () => {
    const [few, many] = [3, 30].map((times) => agreementOf(Array(times).fill(SMALL).flat()).alphaInterval);
    expect(few.interval[0]).toBeLessThan(many.interval[0]);
    expect(many.interval[0]).toBeLessThan(many.value);
    expect(many.interval[1]).toBeGreaterThan(many.value);
  });

  test('pairs are compared on the terms that they share', () => {
    const pairs = pairwiseAgreement(tableOf([...SMALL.map((row) => [...row, _]), [2, _, 2]]));
    expect(pairs.map(({ sharedTerms, alpha }) => [sharedTerms, alpha])).toEqual([
      [3, expect.closeTo(16 / 21)],
      [1, null],
      [0, null],
    ]);
  });
});

describe('the gold set', () => {
  test('is the means above 5; other thresholds and the median are options', () => {
    const rows = [
      [5, 5, 5],
      [4.9, 5.1, 5],
      [6, 6, 0],
      [4, 4, 10],
      [_, _, _],
    ];
    expect(goldOf(rows)).toEqual([false, false, false, true, false]);
    expect(goldOf(rows, { average: 'median' })).toEqual([false, false, true, false, false]);
    expect(goldOf(rows, { threshold: 4.5 })).toEqual([true, true, false, true, false]);
  });

  test('the corrected mean discounts a term that only a generous annotator saw', () => {
    const rows = [...Array.from({ length: 20 }, (_x, i) => [i % 7, (i % 7) + 4]), [_, 6]];
    expect(goldOf(rows).at(-1)).toBe(true);
    expect(goldOf(rows, { average: 'corrected-mean' }).at(-1)).toBe(false);
  });

  test('a confidence interval worked by hand', () => {
    // Pooled variance (2 + 4) / 2 = 3, the term's (2 + 4 × 3) / 5, and t is 2.5706 with 5 degrees of freedom.
    const margin = 2.5706 * Math.sqrt(2.8 / 2);
    expect(aggregate(tableOf([[4, 6]])).terms[0].interval).toEqual([
      expect.closeTo(5 - margin, 3),
      expect.closeTo(5 + margin, 3),
    ]);
  });

  test('excluding and reversing change what counts and not the raw ratings', () => {
    const table = tableOf([[8, 1, 0]]);
    const { terms, annotators } = aggregate(table, { reverse: ['b'], exclude: ['C'] });
    expect(terms[0]).toMatchObject({ mean: 8.5, ratings: 2 });
    expect(annotators.map(({ mean }) => mean)).toEqual([8, 1, 0]);
    expect(() => aggregate(table, { exclude: ['Z'] })).toThrow('no annotator named "Z"');
  });

  test('a reversed decimal ties with the same rating of another annotator', () => {
    const table = tableOf([
      [0.1, 9.9],
      [3.3, 6.7],
    ]);
    expect(aggregate(table, { reverse: ['B'] }).agreement.alphaOrdinal.value).toBe(1);
  });

  test('wide splits across the threshold are the most disputed', () => {
    const [agreed, near, far] = aggregate(
      tableOf([
        [6, 10],
        [4, 6],
        [0, 10],
      ]),
    ).terms.map(({ dispute }) => dispute);
    expect([agreed, near, far]).toEqual([0, 1, 5]);
  });

  test('the next round asks for terms with one rating or a close call, up to seven ratings', () => {
    const pad = (row) => [...row, ...Array(7 - row.length).fill(_)];
    const rows = [[10, 9], [0, 1], [10], [4, 6], [4, 6, 5, 5, 5, 5, 5]].map(pad);
    expect(termsInDoubt(tableOf(rows), 5)).toEqual([2, 3]);
  });
});

describe('simulated annotators', () => {
  function flagsOf(behaviours, terms = 60) {
    const random = seededRandom(3);
    const noise = randomNormal.source(random)(0, 1.5);
    const honest = (truth) => Math.max(0, Math.min(10, Math.round(truth + noise())));
    const rate = {
      honest,
      reversed: (truth) => 10 - honest(truth),
      random: () => Math.floor(11 * random()),
      constant: () => 7,
    };
    const rows = Array.from({ length: terms }, () => 10 * random()).map((truth) =>
      behaviours.map((name) => rate[name](truth)),
    );
    return aggregate(tableOf(rows)).annotators.map(({ flag }) => flag ?? 'honest');
  }

  test.each([
    [['honest', 'honest', 'honest', 'honest', 'honest']],
    [['reversed', 'honest', 'honest']],
    [['honest', 'random', 'honest']],
    [['honest', 'constant', 'random', 'honest', 'reversed', 'honest']],
  ])('%j are told apart', (behaviours) => {
    expect(flagsOf(behaviours)).toEqual(behaviours);
  });

  test('nobody is accused on a handful of ratings, or where two merely disagree', () => {
    expect(flagsOf(['honest', 'honest', 'random'], 6)).toEqual(['honest', 'honest', 'honest']);
    expect(flagsOf(['honest', 'reversed'])).toEqual(['honest', 'honest']);
  });
});
