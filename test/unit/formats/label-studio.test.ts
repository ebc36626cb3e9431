import fc from 'fast-check';
import { expect, it } from 'vitest';
import { labelStudioFiles } from '#shared/formats/ratings/label-studio/tasks';
import { readRatingTable } from '#shared/formats/ratings/read-ratings';
import { RatingCollector } from '#shared/ratings/analysis/rating-collector';
import { ratingsOf } from '#shared/ratings/analysis/rating-table';
import { itemsOf, studyOf } from '../ratings/studies';
import { memoryFile } from './memory-file';

const [tasks, config, key] = labelStudioFiles;
const tasksOf = (fields) => JSON.parse(tasks.write(studyOf(fields)));
const by = (user, ...values) => ({ completed_by: user, result: values.map((value) => ({ from_name: 'q', value })) });

async function read(exported) {
  const collector = new RatingCollector();
  await readRatingTable(memoryFile('a.json', JSON.stringify(exported)), {}, collector);
  const table = collector.table();
  return Array.from(ratingsOf(table), (one) => [table.terms[one.term], table.annotators[one.annotator], one.value]);
}

it('a task has all that the config shows, with handles masked and no ranks', () => {
  const examples = [{ before: '@someone likes ', match: 'wind', after: '.' }];
  const [{ data }] = tasksOf({ items: [{ id: 'a', term: 'wind', examples, ranks: { rake: 1 } }] });
  expect(Object.keys(data).sort()).toEqual([...config.write().match(/(?<=\$)\w+/g), 'term'].sort());
  expect(data.context).toContain('likes wind.');
  expect(JSON.stringify(data)).not.toMatch(/someone|rake/);
});

it('a task does not hold its document’s id, and the key leads back to it', () => {
  const documents = [{ id: 'https://example.org/someone/1', title: '', text: 'Wind' }];
  const keyphrase = { documentId: documents[0].id, marks: [] };
  const study = studyOf({ documents, items: [{ ...itemsOf('wind')[0], keyphrase }] });
  expect(JSON.parse(tasks.write(study))[0].data.term).toBe('wind [document 1]');
  expect(tasks.write(study)).not.toContain('someone');
  expect(key.write(study)).toContain('document,id\r\ndocument 1,https://example.org/someone/1\r\n');
});

it('the ratings of exported tasks come back under their terms', () => {
  const terms = fc.shuffledSubarray(['wind', '=cmd', '<b>', '$term', 'نفط, "خام"', '🌊'], { minLength: 1 });
  return fc.assert(
    fc.asyncProperty(terms, fc.nat(10), async (names, number) => {
      const rated = tasksOf({ items: itemsOf(...names) }).map((task) => ({
        ...task,
        annotations: [by(3, { number })],
      }));
      expect(await read(rated)).toEqual(names.map((term) => [term, 'Annotator 3', number]));
    }),
    { seed: 5, numRuns: 40 },
  );
});

it('reads 0, stars and choices, and passes over skipped and empty annotations', async () => {
  const annotations = [
    by({ id: 1, email: 'a@example.org' }, { number: 0 }, { text: ['A comment'] }),
    by(2, { rating: 7 }),
    by(3, { choices: ['10'] }),
    { ...by(4, { number: 5 }), was_cancelled: true },
    by(5),
  ];
  expect(await read([{ data: { text: 'wind' }, annotations }])).toEqual([
    ['wind', 'a@example.org', 0],
    ['wind', 'Annotator 2', 7],
    ['wind', 'Annotator 3', 10],
  ]);
});

it.each([
  [{ term: 'wind' }, by(1, { number: 11 }), '"11" is not a rating'],
  [{ term: 'wind' }, by(1, { number: 1 }, { number: 0 }), 'several answers'],
  [{ image: 'a.png' }, by(1, { number: 1 }), 'has no "term"'],
  [{ term: 'wind' }, { result: [] }, 'annotations.0.completed_by'],
])('refuses %j with %j', (data, annotation, message) =>
  expect(read([{ data, annotations: [annotation] }])).rejects.toThrow(message),
);
