import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plantedTopics } from '../unit/planted-topics';
import { inFolder, jsonLines } from './lexloom';

const FILES = {
  'c.jsonl': jsonLines([
    '🌊 the turbine and the blade',
    'the turbine, the blades and the tower',
    'the tower of the village',
  ]),
  'other.txt': 'the river and the bank of the river',
};
const termsOf = ({ terms }) => terms.map(({ term }) => term);

test('expand prints terms with score and count, best first, without seeds or decided terms', () => {
  const { json } = inFolder({ ...FILES, 'yes.txt': 'Blades\n', 'no.txt': 'village\r\n\r\n' });
  const { terms } = json('expand c.jsonl --seeds turbine --contrast other.txt --lang en-GB');
  expect(terms.find(({ term }) => term === 'tower')).toMatchObject({ score: expect.any(Number), count: 2 });
  expect(terms).toEqual(terms.toSorted((a, b) => b.score - a.score));
  expect(termsOf({ terms })).not.toContain('turbine');
  expect(termsOf(json('expand c.jsonl --seeds turbine --method dske --accept yes.txt --reject no.txt'))).toEqual([
    'tower',
  ]);
});

test('the default output is a table, and CSV and JSON Lines hold the same rows', () => {
  const { run } = inFolder(FILES);
  const command =
    'expand c.jsonl --seeds turbine --method dske --top 1 --option measures=proximity --option iterations=0';
  expect(run(command)).toEqual({
    status: 0,
    stdout: 'term   score  count\nblade      1      2\n',
    stderr: 'lexloom: Detected English.\n',
  });
  expect(run(`${command} --format csv`).stdout).toBe('\ufeffterm,score,count\r\nblade,1,2\r\n');
  expect(JSON.parse(run(`${command} --format jsonl`).stdout)).toMatchObject({ term: 'blade', score: 1, count: 2 });
});

test('--no-cache writes nothing and prints the same', () => {
  const { run, folder } = inFolder(FILES);
  const plain = run('expand c.jsonl --seeds turbine --no-cache');
  expect([plain.status, existsSync(join(folder, 'cache'))]).toEqual([0, false]);
  expect(run('expand c.jsonl --seeds turbine')).toEqual(plain);
  expect(existsSync(join(folder, 'cache'))).toBe(true);
});

test('an absent seed among present ones warns and succeeds', () => {
  expect(inFolder(FILES).run('expand c.jsonl --seeds turbine,towr')).toMatchObject({
    status: 0,
    stderr: 'lexloom: The seed "towr" does not occur (nearest: tower).\nlexloom: Detected English.\n',
  });
});

test('an empty result is explained', () => {
  const { status, stderr } = inFolder({ 'c.txt': 'the wind of and' }).run('expand c.txt --seeds wind');
  expect([status, stderr]).toEqual([0, expect.stringContaining('no other term')]);
});

test('what was skipped is reported on a run from the cache too, for as long as it is there', () => {
  const { run, folder } = inFolder({ 'in/a.jsonl': jsonLines(['wind', '']), 'in/b.txt': '', 'in/c.png': 'x' });
  const first = run('concordance in --term wind');
  expect(first.status).toBe(0);
  for (const place of ['a.jsonl, line 2', 'b.txt', 'c.png']) expect(first.stderr).toContain(place);
  expect(run('concordance in --term wind')).toEqual(first);
  rmSync(join(folder, 'in/c.png'));
  expect(run('concordance in --term wind').stderr).toBe(first.stderr.replace(/.*c\.png.*\n/, ''));
});

test('concordance gives offsets in code points', () => {
  expect(inFolder(FILES).json('concordance c.jsonl --term Blade').hits).toMatchObject([
    { id: 'd1', start: 22, end: 27, match: 'blade' },
    { id: 'd2', start: 17, end: 23, match: 'blades' },
  ]);
});

test('--vectors and --train-on decide what is similar', () => {
  const { json } = inFolder({
    'c.jsonl': jsonLines(['zqa zxa', 'zqb zxb']),
    'large.jsonl': jsonLines(plantedTopics(4000)),
    'v.txt': 'zqa 1 0\nzxb 1 0.1\nzqb -1 0\nzxa 0 -1\n',
  });
  const command =
    'expand c.jsonl --lang eo --seeds zqa --top 1 --method dske --option measures=similarity --option iterations=0';
  expect(termsOf(json(`${command} --vectors v.txt`))).toEqual(['zxb']);
  expect(termsOf(json(`${command} --train-on large.jsonl`))).toEqual(['zqb']);
});

test('stop-words lists what the corpora share, as edited', () => {
  expect(inFolder(FILES).json('stop-words c.jsonl --contrast other.txt --add of').stopWords).toMatchObject([
    { word: 'the', count: 7, added: false },
    { word: 'of', count: 1, added: true },
  ]);
});

test('methods, help and the sample need no files', () => {
  const { run, json } = inFolder();
  expect(json('methods').methods.map(({ id }) => id)).toEqual(expect.arrayContaining(['default', 'dske', 'la-dske']));
  expect(run('expand --help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--seeds') });
  expect(json('concordance --sample --term congress --top 2').hits).toHaveLength(2);
});

test.each([
  ['expand missing.jsonl --seeds a', /missing\.jsonl: no such file/],
  ['expand empty.jsonl --seeds a', /empty\.jsonl: holds no documents/],
  ['expand marks.txt --seeds a', /marks\.txt: .*no words/],
  ['expand c.jsonl --seeds tower --contrast marks.txt', /marks\.txt: .*no words/],
  ['expand broken.jsonl --seeds wind', /broken\.jsonl, line 2: .*JSON/],
  ['expand c.jsonl --seeds towr,zebra', /"towr" does not occur \(nearest: tower\)\. "zebra" does not occur/],
  ['expand c.jsonl --seeds ,', /at least one seed/],
  ['expand c.jsonl', /--seeds/],
  ['expand --seeds a', /Name a corpus/],
  ['expand c.jsonl --seeds tower --contrast missing.txt', /missing\.txt: no such file/],
  ['expand c.jsonl --seeds tower --accept missing.txt', /missing\.txt: no such file/],
  ['expand c.jsonl --seeds tower --vectors other.txt', /other\.txt: not word vectors/],
  ['expand c.jsonl --seeds tower --method best', /no method "best".*dske/],
  ['expand c.jsonl --seeds tower --lang klingon', /not a language code/],
  ['expand c.jsonl --seeds tower --top 0', /--top.*above 0/],
  ['expand c.jsonl --seeds tower --formt json', /--formt.*--format/],
  ['stop-words c.jsonl', /at least one contrast/],
  ['stop-words c.jsonl --contrast other.txt --share 5', /from 0 to 1/],
])('%s exits 2 with one line', (command, cause) => {
  const bad = {
    'empty.jsonl': '',
    'marks.txt': '?! 12',
    'broken.jsonl': '{"text":"wind"}\n{"text":\n{"text":"sun"}\n',
  };
  const { status, stdout, stderr } = inFolder({ ...FILES, ...bad }).run(command);
  expect(stderr).toMatch(cause);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/^lexloom: .*\n$/)]);
});

test("a corpus's encoding is not forced on a list of terms", () => {
  const { json } = inFolder({
    'a.txt': Buffer.from('The flood closed the café. The flood hit the café and the town.', 'latin1'),
    'no.txt': 'café',
  });
  const terms = (flags) =>
    json(`expand a.txt --encoding windows-1252 --seeds flood${flags}`).terms.map(({ term }) => term);
  expect(terms('')).toContain('café');
  expect(terms(' --reject no.txt')).not.toContain('café');
});
