import { mkdir, mkdtemp, readdir, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { unattended } from '#shared/job';
import { buildSample } from '../../build/resources/sample';
import { sourceDigest, readSourceDocuments } from '../../electron/sources/read-documents';
import { readGold } from '../../electron/sources/read-gold';
import { readTerms } from '../../electron/sources/read-terms';
import { readStoredSource } from '../../electron/storage/source-store';
import { fileCalls } from './file-calls';
import { workbook } from './formats/workbook';

let root;
let call;
beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'lexloom-'));
  call = fileCalls(root, root);
});
afterEach(() => rm(root, { recursive: true }));

async function file(name, content) {
  const path = join(root, name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
  return path;
}

async function all(documents) {
  const list = [];
  for await (const document of documents) list.push(document);
  return list;
}

const stored = () => readdir(join(root, 'sources'));
const manyLines = '{"text":"The wind turns the rotor."}\n'.repeat(20_000);

test('a folder is read in order of name, and what it skips is reported', async () => {
  await file('in/b.txt', 'Rain');
  await file('in/a/posts.csv', 'text\nWind\n');
  await file('in/.notes.txt', 'Hidden');
  await file('in/photo.png', 'x');
  await file('in/empty.txt', '');
  await file('in/binary.txt', Buffer.alloc(64, 0xff));
  await symlink(join(root, 'in'), join(root, 'in/loop'), 'junction');
  const warnings = [];
  const documents = await all(readSourceDocuments([join(root, 'in')], {}, unattended, (line) => warnings.push(line)));
  expect(documents).toEqual([
    { id: 'a/posts.csv:1', text: 'Wind' },
    { id: 'b', text: 'Rain' },
  ]);
  expect(warnings).toEqual(
    [
      '.notes.txt: hidden',
      'loop: given twice',
      'photo.png: not a kind',
      'binary.txt: not UTF-8',
      'empty.txt: holds no',
    ].map((part) => expect.stringContaining(part)),
  );
});

test('a missing file and a folder without documents are named', async () => {
  const read = (name) => all(readSourceDocuments([join(root, name)]));
  await expect(read('gone.jsonl')).rejects.toThrow('gone.jsonl: no such file or folder.');
  await file('in/photo.png', 'x');
  await expect(read('in')).rejects.toThrow('in: holds no files that Lexloom reads.');
  await file('in/a.txt', '');
  await file('in/b.txt', ' ');
  await expect(read('in')).rejects.toThrow('None of the 2 files holds a document.');
});

test('the digest of a source follows content, names and options, but not the place', async () => {
  const original = await sourceDigest([await file('a.txt', 'Wind')]);
  expect(await sourceDigest([await file('moved/a.txt', 'Wind')], { perLine: undefined })).toBe(original);
  expect(await sourceDigest([await file('b.txt', 'Wind')])).not.toBe(original);
  expect(await sourceDigest([join(root, 'a.txt')], { perLine: true })).not.toBe(original);
  expect(await sourceDigest([await file('a.txt', 'Wine')])).not.toBe(original);
});

test('a term list loses its blank lines, stray spaces and repeats', async () => {
  const path = await file('terms.txt', '\uFEFFrotor\u00A0 blade \r\n\r\ncafe\u0301\r\nrotor blade');
  expect(await readTerms(path)).toEqual(['rotor blade', 'café']);
  expect(await readTerms(await file('none.txt', ''))).toEqual([]);
});

test('a term list may be a table of one column, but not of several', async () => {
  expect(await readTerms(await file('a.csv', 'Term\r\n"oil, crude"\r\n\'=cmd\r\n'))).toEqual(['oil, crude', '=cmd']);
  await expect(readTerms(await file('b.csv', 'term,score\nwind,1\n'))).rejects.toThrow('b.csv, line 1: 2 columns');
  await expect(readTerms(await file('c.txt', 'wind\nrain\t1\n'))).rejects.toThrow('c.txt, line 2: 2 columns');
  await expect(readTerms(await file('d.json', '["wind"]'))).rejects.toThrow('d.json: not a plain list');
});

test('a gold set has no term that is empty', async () => {
  const read = async (row) => readGold(await file('a.csv', `term,gold,note\nwind,true,\n${row}\nrain,false,\n`));
  expect(await read(',,checked')).toEqual({ gold: ['wind'], rated: ['wind', 'rain'] });
  await expect(read(',true,')).rejects.toThrow('line 3: gold is "true", but there is no term.');
});

test('a gold set is found among sheets, and in a sheet saved as text', async () => {
  const Gold = [
    ['term', 'gold'],
    ['wind', 'yes'],
    ['rain', 'no'],
  ];
  const Pool = [['term'], ['a'], ['b'], ['c']];
  const expected = { gold: ['wind'], rated: ['wind', 'rain'] };
  expect(await readGold(await file('a.xlsx', workbook({ Pool, Gold })))).toEqual(expected);
  expect(await readGold(await file('a.txt', Gold.map((row) => row.join('\t')).join('\n')))).toEqual(expected);
  await expect(readGold(await file('b.xlsx', workbook({ Gold, Old: Gold })))).rejects.toThrow('hold gold sets');
});

test("a file of settings, or Office's lock file, does not stop a folder", async () => {
  await file('in/a.txt', 'Wind');
  await file('in/meta.json', '{"version": 1}');
  await file('in/~$posts.xlsx', 'x');
  const request = { paths: [join(root, 'in')], options: {} };
  expect(await call('previewFiles', request)).toMatchObject({ file: 'a.txt' });
  expect(await call('importFiles', request)).toMatchObject({
    documents: 1,
    warnings: [expect.stringContaining('posts.xlsx: hidden'), expect.stringContaining('meta.json: no column holds')],
  });
});

test('a preview shows the columns even where the text column is not obvious', async () => {
  const paths = [await file('a.csv', 'id,q,a,date\n1,How was it then,It was too windy,01/02/2024\n')];
  expect(await call('previewFiles', { paths })).toMatchObject({
    format: 'CSV',
    layout: {
      columns: ['id', 'q', 'a', 'date'].map((name) => ({ name })),
      rows: [['1', 'How was it then', 'It was too windy', '01/02/2024']],
    },
    chosen: { text: undefined, id: 'id', date: 'date' },
    ambiguousDate: '01/02/2024',
  });
});

test('a source outlives its file, and the same documents get the same id in any format', async () => {
  const path = await file('a.csv', 'title,text\nGale,"Wind\r\nrain"\n');
  const source = await call('importFiles', { paths: [path] });
  await rm(path);
  expect(source).toMatchObject({ name: 'a.csv', documents: 1, warnings: [] });
  expect(await all(readStoredSource(root, source.id))).toEqual([[{ id: '1', title: 'Gale', text: 'Wind\r\nrain' }]]);
  const twin = await file('b.jsonl', '{"text":"Wind\\r\\nrain","title":"Gale"}');
  expect((await call('importFiles', { paths: [twin] })).id).toBe(source.id);
  expect(await stored()).toEqual([`${source.id}.jsonl`]);
});

test('a broken last line leaves nothing stored', async () => {
  const paths = [await file('a.jsonl', `${manyLines}{"text"`)];
  await expect(call('importFiles', { paths })).rejects.toThrow('a.jsonl, line 20001: not valid JSON');
  expect(await stored()).toEqual([]);
});

test('cancelling halfway leaves nothing stored', async () => {
  const paths = [await file('a.jsonl', manyLines)];
  const controller = new AbortController();
  const report = ({ fraction }) => fraction > 0.5 && controller.abort();
  await expect(call('importFiles', { paths }, { signal: controller.signal, report })).rejects.toThrow(/abort/);
  expect(await stored()).toEqual([]);
});

test('what a killed import left is cleared at the next start', async () => {
  await file('sources/x.partial', '{"id"');
  await file('sources/ab.jsonl', '');
  fileCalls(root, root);
  expect(await stored()).toEqual(['ab.jsonl']);
});

test('a lost or damaged source says how to restore it', async () => {
  await expect(all(readStoredSource(root, 'ab'))).rejects.toThrow(/missing.*Import the same files again/);
  await file('sources/ab.jsonl', '{"id":"1","te');
  await expect(all(readStoredSource(root, 'ab'))).rejects.toThrow(/damaged.*Import the same files again/);
});

test('the sample holds forty titled and dated addresses', async () => {
  await buildSample(root);
  const documents = (await all(readStoredSource(root, (await call('importSample', {})).id))).flat();
  expect(new Set(documents.map(({ id }) => id)).size).toBe(40);
  expect(documents.at(-1)).toMatchObject({ id: 'sotu-2021', title: 'Joseph R Biden, 2021', date: '2021-01-01' });
});
