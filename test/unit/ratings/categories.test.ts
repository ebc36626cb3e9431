import { mean, range } from 'd3-array';
import { expect, test } from 'vitest';
import { seededRandom } from '#shared/random';
import { analyseChoices } from '#shared/ratings/gold/results';

/** A row for each annotator, with their categories for each item, or `null`. */
function analysed(rows, categories, several = false, options = {}) {
  const choices = rows.flatMap((row, annotator) =>
    row.flatMap((given, item) => (given === null ? [] : [{ annotator, shown: [item], chosen: [given].flat() }])),
  );
  const question = { kind: 'categories', unit: 'term', categories: [...categories], several };
  return analyseChoices(
    { question, terms: rows[0].map((_, i) => `t${i}`), annotators: rows.map((_, i) => `A${i}`), choices, comments: [] },
    options,
  );
}

test('nominal alpha and the confusion table, worked by hand', () => {
  // Of 8 pairable answers, 3 are a, 4 are b and 1 is none; 4 stand in a pair that differs.
  const { statistics, confusion, terms, inDoubt } = analysed(
    [
      [0, 0, 1, 1, 0],
      [0, 1, 1, [], null],
    ],
    'ab',
  );
  expect(statistics.alphaNominal.value).toBeCloseTo(1 - (4 * 7) / (64 - 9 - 16 - 1), 10);
  expect(confusion).toEqual([
    [1, 1, 0],
    [1, 1, 1],
    [0, 1, 0],
  ]);
  expect(terms.map(({ categories }) => categories)).toEqual([['a'], null, ['b'], null, ['a']]);
  expect(inDoubt).toEqual([1, 3, 4]);
});

test('alpha is undefined when nothing varies or nothing is shared', () => {
  expect(
    analysed(
      [
        [0, 0],
        [0, 0],
      ],
      'ab',
    ).statistics.alphaNominal.value,
  ).toBeNull();
  expect(
    analysed(
      [
        [0, null],
        [null, 1],
      ],
      'ab',
    ).statistics.alphaNominal.value,
  ).toBeNull();
});

test('with several allowed, each category is decided by itself', () => {
  const { terms, alphas } = analysed(
    [
      [[0, 1], []],
      [[0, 2], []],
      [[0, 1], [2]],
    ],
    'abc',
    true,
  );
  expect(terms.map(({ majority }) => majority)).toEqual([['a', 'b'], []]);
  expect(alphas[0]).toBe(1);
});

test('Dawid–Skene beats the majority among simulated annotators of unequal care, and a guesser is flagged', () => {
  const random = seededRandom(1);
  const guess = () => Math.floor(3 * random());
  const truth = range(400).map(guess);
  const rows = [0.9, 0.85, 0.5, 0.5, 0].map((care) => truth.map((label) => (random() < care ? label : guess())));
  const { terms, annotators } = analysed(rows, 'abc', false, { labelRule: 'dawid-skene' });
  const right = (by) => mean(terms, (term, i) => Number(term[by]?.[0] === 'abc'[truth[i]]));
  expect(right('dawidSkene')).toBeGreaterThan(right('majority') + 0.03);
  expect(right('categories')).toBe(right('dawidSkene'));
  expect(annotators.map(({ flag }) => flag)).toEqual([null, null, null, null, 'random']);
});
