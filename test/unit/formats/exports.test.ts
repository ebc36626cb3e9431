import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readSourceDocuments } from '../../../electron/sources/read-documents';
import { inFolder } from '../../cli/lexloom';
import { readFile } from './read-file';
import { workbook } from './workbook';

const lines = (...records) => records.map((record) => JSON.stringify(record)).join('\n');
const POST = { id: '1790000000000000001', text: 'Floods & storms <3', date: '2024-03-25' };
const ESCAPED = 'Floods &amp; storms &lt;3';
const TIME = '2024-03-25T10:00:00.000Z';
const ARCHIVE = `window.YTD.tweets.part0 = ${JSON.stringify([{ tweet: { id_str: POST.id, full_text: ESCAPED, created_at: 'Mon Mar 25 10:00:00 +0000 2024' } }], null, 2)}`;

test.each([
  ['an X archive', 'tweets.js', ARCHIVE],
  [
    "a page of X's API",
    'a.jsonl',
    lines({ data: [{ id: POST.id, text: 'Floods…', note_tweet: { text: ESCAPED }, created_at: TIME }], meta: {} }),
  ],
  [
    "Bluesky's firehose",
    'a.jsonl',
    lines({ kind: 'identity' }, { commit: { rkey: POST.id, record: { text: POST.text, createdAt: TIME } } }),
  ],
  [
    "Mastodon's API",
    'a.json',
    JSON.stringify([
      { id: POST.id, account: { note: 'x' }, reblog: null, content: `<p>${ESCAPED}</p>`, created_at: TIME },
    ]),
  ],
  [
    'a Mastodon outbox',
    'outbox.json',
    JSON.stringify({
      orderedItems: [{ object: { id: POST.id, attributedTo: 'x', content: `<p>${ESCAPED}</p>`, published: TIME } }],
    }),
  ],
  [
    'Reddit comments',
    'a.ndjson',
    lines(
      { id: POST.id, subreddit: 'x', body: ESCAPED, created_utc: 1711360800 },
      { id: 'b', subreddit: 'x', body: '[deleted]' },
    ),
  ],
  [
    'Reddit submissions',
    'a.jsonl',
    lines({ id: POST.id, title: ESCAPED, selftext: '[removed]', created_utc: 1711360800 }),
  ],
])('reads %s', async (_, name, content) => {
  expect((await readFile(name, content)).documents).toMatchObject([POST]);
});

describe('a workbook', () => {
  const DATA = [
    ['Export of March'],
    [],
    ['ID', 'Text', 'Date'],
    [POST.id, POST.text, new Date(POST.date)],
    [1.79e18, 'Dry', null],
  ];
  const BOOK = workbook({ Notes: [['text'], ['Read me']], Data: DATA });

  test('gives its largest sheet, and says what it left and what Excel damaged', async () => {
    const { documents, warnings } = await readFile('a.xlsx', BOOK);
    expect(documents).toEqual([POST, { id: '#2', text: 'Dry' }]);
    expect(warnings).toEqual([
      expect.stringContaining('and not "Notes"'),
      'a.xlsx: the header is on line 3, and what stands above it is left out.',
      expect.stringContaining('line 5: the id 1.79E+18 was damaged'),
    ]);
  });

  test('gives a sheet with a column of text before a larger one without', async () => {
    const book = workbook({ Log: [['a'], [1], [2], [3]], Posts: [['Text'], ['Wind']] });
    expect((await readFile('a.xlsx', book)).texts).toEqual(['Wind']);
  });

  test('gives the sheet that is asked for', async () => {
    expect((await readFile('a.xlsx', BOOK, { sheet: 'notes' })).texts).toEqual(['Read me']);
    await expect(readFile('a.xlsx', BOOK, { sheet: 'x' })).rejects.toThrow(
      'no sheet "x". Those with data are "Notes", "Data".',
    );
    await expect(readFile('a.xlsx', 'text\nplain')).rejects.toThrow('a.xlsx: damaged');
  });

  test('serves for ratings too', () => {
    const files = {
      'r.xlsx': workbook({
        S: [
          ['Term', 'A', 'B'],
          ['flood', 7.5, null],
          ['sofa', 0, 1],
        ],
      }),
    };
    expect(inFolder(files).json('aggregate r.xlsx').terms).toMatchObject([
      { mean: 7.5, ratings: 1 },
      { mean: 0.5, ratings: 2 },
    ]);
  });
});

describe('a zip file', () => {
  const zip = (files) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
  async function documentsIn(bytes) {
    const documents = [];
    for await (const document of readSourceDocuments([`${inFolder({ 'a.zip': bytes }).folder}/a.zip`]))
      documents.push(document);
    return documents;
  }

  test('is read as a folder', async () => {
    const files = {
      'd/b.txt': 'Two',
      'd/b.key': 'two',
      'd/a.csv': 'id,text\nx,One',
      '__MACOSX/d/._b.txt': '\0',
      'd/c.png': '',
    };
    expect(await documentsIn(zip(files))).toEqual([
      { id: 'x', text: 'One' },
      { id: 'd/b', text: 'Two', keyphrases: ['two'] },
    ]);
  });

  test('of a whole account gives its posts and none of its other files', async () => {
    const files = {
      'data/tweets.js': ARCHIVE,
      'data/direct-messages.js': 'private',
      'data/README.txt': 'About',
      'Your archive.html': 'Open',
    };
    expect(await documentsIn(zip(files))).toEqual([POST]);
  });

  test('that is cut short, or holds more than it claims, is refused', async () => {
    const bytes = Buffer.from(zip({ 'a.txt': 'word '.repeat(10_000) }));
    await expect(documentsIn(bytes.subarray(0, 60))).rejects.toThrow('a.zip: damaged, cut short');
    bytes.writeUInt32LE(10, bytes.lastIndexOf('PK\x01\x02') + 24);
    await expect(documentsIn(bytes)).rejects.toThrow('a.txt: damaged in its zip file');
  });
});

describe('labels', () => {
  const TABLE = 'text,Class\nthe rotor and blade,Wind\nthe blade of grass,other\nthe rotor tower,wind\nthe sofa,home\n';

  test('pick a corpus and its contrast from one file', () => {
    const { json } = inFolder({ 'a.csv': TABLE });
    const { terms } = json('expand a.csv --seeds rotor --label wind --contrast-label other --method tds');
    // 1 of the corpus's 7 words, against 0.5 and 1.5 of the contrast's 4 + 1.
    expect(terms).toMatchObject([
      { term: 'tower', score: expect.closeTo(10 / 7) },
      { term: 'blade', score: expect.closeTo(10 / 21) },
    ]);
  });

  test('that no row has are named', async () => {
    await expect(readFile('a.csv', TABLE, { labels: ['sun'] })).rejects.toThrow(
      'no row has the label "sun". Its labels include "wind", "other", "home".',
    );
    expect((await readFile('a.csv', TABLE, { labels: ['home', 'sun'] })).warnings).toEqual([
      'a.csv: no row has the label "sun".',
    ]);
    await expect(readFile('a.csv', 'text\nOne', { labels: ['sun'] })).rejects.toThrow(
      'choose the column that holds the labels',
    );
  });
});
