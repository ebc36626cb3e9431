import { expect, it } from 'vitest';
import { shown } from '#shared/formats/layout/layout';
import { readRatingTable } from '#shared/formats/ratings/read-ratings';
import { RatingCollector } from '#shared/ratings/analysis/rating-collector';
import { ratingsOf } from '#shared/ratings/analysis/rating-table';
import { memoryFile } from './memory-file';

async function read(content, options = {}, name = 'me.csv', onLayout = undefined) {
  const collector = new RatingCollector();
  await readRatingTable(memoryFile(name, content), options, collector, onLayout);
  const table = collector.table();
  const said = ({ term, annotator, value }) => `${table.terms[term]} ${table.annotators[annotator]} ${value}`;
  return Array.from(ratingsOf(table), said).join(', ');
}
const preview = (content, options, name) => shown((onLayout) => read(content, options, name, onLayout));

const BOTH = 'kiln Ida 9, kiln Joe 6, sock Ida 0, sock Joe 2';
const long = (header, row = (cells) => cells) =>
  [header, ...['Ida,kiln,9', 'Joe,kiln,6', 'Ida,sock,0', 'Joe,sock,2'].map(row)].join('\n');
const QUALTRICS = [
  'StartDate,Progress,ResponseId,Q1,Q2_1,Q2_2',
  'Start Date,Progress,Response ID,Your name,How apt? - kiln,How apt? - sock',
  ['startDate', 'progress', '_recordId', 'QID1_TEXT', 'QID2_1', 'QID2_2'].map((id) => `"{""ImportId"":""${id}""}"`),
  '2025-01-05 09:00:00,100,R_a,Ida,9,0',
  '2025-01-06 09:00:00,100,R_b,Joe,6,2',
];

it.each([
  ['with names', long('Name,Term,Rating')],
  ['from Prolific', long('PROLIFIC_PID,term,rating')],
  ['whose annotators are under a name of any kind', long('wie,term,rating')],
  [
    'from MTurk, without rejected work',
    `${long('AssignmentStatus,WorkTimeInSeconds,WorkerId,Input.term,Answer.rating', (row, i) => `Approved,${i},${row}`)}\nRejected,1,Bot,kiln,1`,
  ],
  ['with its terms last', 'Mean,Ida,Joe,term\n7.5,9,6,kiln\n1,0,2,sock'],
  ['with a blank corner', ',Ida,Joe\nkiln,9,6\nsock,0,2'],
  ['with a mean and a deviation', 'Term,Ida,Joe,Mean rating,Std. dev.\nkiln,9,6,7.5,2.12\nsock,0,2,1,1.41'],
  ['with row numbers, in Arabic', 'م,المصطلح,Ida,Joe,المتوسط\n1,kiln,9,6,7.5\n2,sock,0,2,1'],
  [
    'from a grid in Google Forms',
    'Timestamp,Your name,How apt? [kiln],How apt? [sock],Years at the wheel\n1/5/2025 9:00:00,Ida,9,0,4\n1/6/2025 9:00:00,Joe,6,2,8',
  ],
  ['from Qualtrics', QUALTRICS.join('\n')],
  ["from Qualtrics's workbook, which lacks the ids", QUALTRICS.toSpliced(2, 1).join('\n')],
])('reads a table %s', async (_, content) => {
  expect(await read(content)).toBe(BOTH);
});

it("reads Excel's Unicode Text", async () => {
  const bytes = Buffer.from('\ufeffTerm\tIda\tJoe\tAverage\r\nkiln\t9\t6\t7.5\r\nsock\t0\t2\t1\r\n', 'utf16le');
  expect(await read(bytes, {}, 'a.txt')).toBe(BOTH);
});

it.each([
  ['participant,term,rating\n1,kiln,9\n2,clay,8\n3,sock,1', 'kiln 1 9, clay 2 8, sock 3 1'],
  ['term,rating,confidence\nkiln,8,1\nsock,1,3', 'kiln me 8, sock me 1'],
  [
    'rater,kiln,sock\nIda,10 (apt),0 (not apt)\nJoe,7,Not at all (0)',
    'kiln Ida 10, kiln Joe 7, sock Ida 0, sock Joe 0',
  ],
  ['term,Ida,Joe\nkiln,6,10 - apt\nsock,1,0 - not apt', 'kiln Ida 6, kiln Joe 10, sock Ida 1, sock Joe 0'],
  [
    'rater,index,mean,comment,word,score\nIda,1,2,3,4,9',
    'index Ida 1, mean Ida 2, comment Ida 3, word Ida 4, score Ida 9',
  ],
  ['Timestamp,kiln\n1/5/2025 9:00:00,7\n1/6/2025 9:00:00,8', 'kiln me, line 2 7, kiln me, line 3 8'],
  ['term,A,B,C\nkiln,7,7,7\nsock,7,7,7', 'kiln A 7, kiln B 7, kiln C 7, sock A 7, sock B 7, sock C 7'],
])('reads %j', async (content, ratings) => {
  expect(await read(content)).toBe(ratings);
});

it('knows a mean by its arithmetic, whatever it is called', async () => {
  const rows = [1, 2, 4, 7, 8].map((rating, i) => `t${i},${rating},9,${(rating + 9) / 2}`);
  const { layout } = await preview(['term,Ida,Joe,gemiddeld', ...rows].join('\n'));
  expect(layout.columns.at(-1)).toEqual({ name: 'gemiddeld', role: 'none', reason: 'worked out from the ratings' });
});

it.each([
  ['term,Ida,Joe,cosine\nkiln,9,6,0.83\nsock,0,2,0.07', '--ignore-column', { roles: { cosine: 'none' } }],
  ['term,Ida,Joe\nkiln,9,6\nsock,0,2\nAverage rating,4.5,4', '--footer-rows 1', { footerRows: 1 }],
  ['Begriff,Ida,Joe\nkiln,9,6\nsock,0,2', '--term-column', { roles: { begriff: 'term' } }],
  ['term,Ida,Joe,score\nkiln,9,6,3\nsock,0,2,8', '--rating-column', { roles: { Ida: 'rating', Joe: 'rating' } }],
])('asks about %j, shows the likelier reading, and obeys the answer', async (content, flag, answer) => {
  await expect(read(content)).rejects.toThrow(flag);
  expect(await preview(content)).toMatchObject({ result: BOTH, layout: { doubts: [{}] } });
  expect(await read(content, answer)).toBe(BOTH);
});

it('maps stars and other scales, once they are stated', async () => {
  const task = (text, rating) => ({
    data: { text },
    annotations: [{ completed_by: 1, result: [{ from_name: 'stars', value: { rating } }] }],
  });
  const stars = JSON.stringify([task('kiln', 5), task('clay', 2)]);
  await expect(read(stars, {}, 'a.json')).rejects.toThrow('--scale 1..5');
  expect(await read(stars, { scale: [1, 5] }, 'a.json')).toBe('kiln Annotator 1 10, clay Annotator 1 2.5');
  await expect(read('term,rating\nkiln,7 (apt)\nsock,1 (not apt)')).rejects.toThrow('--scale 1..7');
  expect(await read('term,rating\nkiln,3\nclay,0\nsock,-3', { scale: [-3, 3] })).toBe(
    'kiln me 10, clay me 5, sock me 0',
  );
});

it('loses none of 5,000 columns, and reports the rows that it passes over', async () => {
  const terms = Array.from({ length: 5000 }, (_, i) => `t${i}`);
  const { result, layout } = await preview(`Round one\nrater,${terms}\nIda,${terms.map((_, i) => i % 11)}`);
  expect(result.split(', ')).toHaveLength(5000);
  expect(layout.notes).toEqual(['the header is on line 2, and what stands above it is left out.']);
});
