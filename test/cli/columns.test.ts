import { memoryFile } from '../unit/formats/memory-file';
import { projectDocuments } from '../../electron/storage/project-documents';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { studyCandidates } from '#shared/formats/keyphrases';
import { distDir } from '../../build/locations';
import { inFolder } from './lexloom';

const { createLexloom } = await import(join(distDir, 'node', 'library.js'));

const files = {
  'posts.csv': [
    'id,text,label,author,year,words',
    'a,The kiln is hot,craft,Noor,2019,=many',
    'b,A cracked kiln shelf,repair,,2021,',
    'c,Glaze ran in the kiln,craft,Piet,2021,',
  ].join('\n'),
  'terms.txt': 'kiln\n',
};
const first = { label: 'craft', author: 'Noor', year: '2019', words: '=many' };

test.each([
  ['jsonl', 'out.jsonl'],
  ['doccano', 'out.jsonl'],
  ['huggingface', 'out.jsonl'],
  ['abstracts', 'out.json'],
])('the other columns leave as %s, and come back', async (format, name) => {
  const { stdout } = inFolder(files).run(`match posts.csv --lexicon terms.txt --format ${format}`);
  const lexloom = createLexloom({ cache: false, onWarning: () => undefined });
  const corpus = await lexloom.corpusOf([join(inFolder({ [name]: stdout }).folder, name)]);
  expect((await lexloom.call('readDocument', { corpus, document: 0 })).columns).toMatchObject(first);
});

test('a CSV of tagged documents ends with the other columns, as text and under names of their own', () => {
  const lines = inFolder(files).run('match posts.csv --lexicon terms.txt --format csv').stdout.split('\r\n');
  expect(lines[0]).toMatch(/,terms,label,author,year,columns\.words$/);
  expect(lines[1]).toMatch(/^a,,2019,.*,kiln,craft,Noor,2019,'=many$/);
  expect(lines[2]).toMatch(/,kiln,repair,,2021,$/);
});

test('documents are listed and counted by a column, and years make a timeline', async () => {
  const lexloom = createLexloom({ cache: false });
  const corpus = await lexloom.corpusOf([join(inFolder(files).folder, 'posts.csv')]);
  const ids = async (column, value, query = '') =>
    (await lexloom.call('listDocuments', { corpus, query, where: { column, value }, offset: 0, limit: 9 })).documents
      .map(({ id }) => id)
      .join('');
  expect(await ids('label', 'craft')).toBe('ac');
  expect(await ids('label', 'craft', 'glaze')).toBe('c');
  expect(await ids('author', '')).toBe('b');
  expect(await ids('author', 'Nobody')).toBe('');
  expect(await lexloom.call('columnValues', { corpus, column: 'year', limit: 1 })).toEqual({
    total: 2,
    values: [{ value: '2021', documents: 2 }],
  });
  const { timeline } = await lexloom.call('termUsage', { corpus, term: 'kiln' });
  expect(timeline.map(({ label, uses }) => `${label}:${uses}`)).toEqual(['2019:1', '2020:0', '2021:2']);
});

test("a program's own documents have columns too, however many different values they hold", async () => {
  const lexloom = createLexloom({ cache: false, language: 'en' });
  const count = 50_010;
  const documents = Array.from({ length: count + 2 }, (_, i) => ({
    id: `${i}`,
    text: 'kiln',
    columns: { ticket: Math.min(i, count) },
  }));
  const request = { corpus: lexloom.corpusFrom(documents), column: 'ticket', limit: 1 };
  expect(await lexloom.call('columnValues', request)).toEqual({
    total: count + 1,
    values: [{ value: `${count}`, documents: 2 }],
  });
});

test('an id that comes again is reported', () => {
  const { run } = inFolder({ ...files, 'twice.csv': 'id,text\n7,a kiln\n8,my kiln\n7,no kiln\n' });
  expect(run('match twice.csv --lexicon terms.txt').stderr).toContain('The id "7" comes again');
});

test('the command line says which columns it uses and leaves out', () => {
  const { stderr } = inFolder(files).run('match posts.csv --lexicon terms.txt --keep-columns author');
  expect(stderr).toContain(
    'posts.csv: id "id"; text "text"; label "label"; kept "author"; date "year"; left out "words".',
  );
});

test('the documents of a study, which packets show, have no columns', () => {
  const phrases = [{ phrase: 'kiln', starts: [0], ends: [4] }];
  const gathered = [{ id: 'a', document: 0, title: '', text: 'kiln', columns: first, phrases }];
  expect(JSON.stringify(studyCandidates(gathered, ''))).not.toContain('Noor');
});

test("a project file's documents keep their columns and years", async () => {
  const document = { id: 'a', text: 'kiln', date: '2019', columns: first };
  const { value } = await projectDocuments(memoryFile('a.jsonl', JSON.stringify(document))).next();
  expect(value).toEqual([document]);
});
