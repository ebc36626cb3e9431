import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { itemsOf, returnedBy, studyOf } from '../unit/ratings/studies';
import { inFolder } from './lexloom';

const checks = [{ ...itemsOf('soup')[0], expected: 'low' }];
const study = studyOf({ items: itemsOf('rotor', 'tower'), practice: itemsOf('hub'), checks, repeatShare: 0.5 });
const food = studyOf({ id: 'food', name: 'Food' });
const [ofA, ofB] = study.assignments;
/** A repeat gets a 1, which would show in the mean if it counted. */
const rating =
  ({ itemIds }, ratings) =>
  (term, place) =>
    itemIds.indexOf(itemIds[place]) < place ? 1 : (ratings[term] ?? 2);

const files = {
  'a-early.json': returnedBy(study, ofA, (_, place) => (place < 3 ? 5 : undefined), 1).text,
  'a.json': returnedBy(study, ofA, rating(ofA, { rotor: 10, tower: 0 }), 2).text,
  'b.json': `\uFEFF${returnedBy(study, ofB, rating(ofB, { rotor: 8, tower: 4 })).text}`,
  'c.csv': 'term,annotator,rating\nRotor,C,3\n',
  'checks.txt': 'Soup\n',
  'food.json': returnedBy(food, food.assignments[0], () => 5).text,
  'packet.html': '<!doctype html>',
};
const means = ({ terms }) => terms.map(({ term, mean }) => [term, mean]);

it('aggregates returned files in any order, without practice, repeats or named checks', () => {
  const { json } = inFolder(files);
  const result = json('aggregate a-early.json a.json b.json --checks checks.txt');
  expect(means(result)).toEqual([
    ['rotor', 9],
    ['tower', 2],
  ]);
  expect(json('aggregate b.json a.json a-early.json a.json --checks checks.txt')).toEqual(result);
});

it('reads returned files in a zip, as a mail program saves attachments', () => {
  const zip = zipSync({ 'a.json': strToU8(files['a.json']), 'b.json': strToU8(files['b.json']) });
  expect(means(inFolder({ 'mail.zip': zip }).json('aggregate mail.zip'))[0]).toEqual(['rotor', 9]);
});

it('mixes returned files with tables', () => {
  expect(means(inFolder(files).json('aggregate c.csv a.json b.json'))[0]).toEqual(['rotor', 7]);
});

it.each([
  ['a.json food.json', 'food.json: belongs to the study “Food”, not to “Wind” as a.json does.'],
  ['packet.html', 'packet.html: a packet holds no ratings.'],
])('refuses %s', (paths, message) => {
  expect(inFolder(files).run(`aggregate ${paths}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
