import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { limits } from '#shared/files/limits';
import { readFile } from './read-file';

test('a text file is one document named after it, or one for each line', async () => {
  const content = 'rain\r\n\r\nflood\r\n';
  expect((await readFile('notes.v2.TXT', content)).documents).toEqual([{ id: 'notes.v2', text: content }]);
  expect((await readFile('notes.txt', content, { perLine: true })).texts).toEqual(['rain', 'flood']);
});

test("Markdown's opening heading is the title", async () => {
  const { documents } = await readFile('a.md', '# Gale\n\nRain fell.\n');
  expect(documents).toEqual([{ id: 'a', title: 'Gale', text: 'Rain fell.\n' }]);
});

test('gzip is unpacked, and refused when cut short', async () => {
  const packed = gzipSync('id,text\n1,Wind\n');
  expect((await readFile('a.csv.gz', packed)).texts).toEqual(['Wind']);
  await expect(readFile('a.csv.gz', packed.subarray(0, -6))).rejects.toThrow('a.csv.gz: damaged, cut short');
});

test('text in another encoding is refused until the encoding is named', async () => {
  const bytes = [0x93, 0x63, 0x61, 0x66, 0xe9, 0x94];
  await expect(readFile('a.txt', bytes)).rejects.toThrow('a.txt: not UTF-8 text.');
  expect((await readFile('a.txt', bytes, { encoding: 'windows-1252' })).texts).toEqual(['“café”']);
  await expect(readFile('a.txt', bytes, { encoding: 'morse' })).rejects.toThrow('"morse" is not an encoding');
});

test('binary data and unknown kinds are refused', async () => {
  await expect(readFile('a.txt', gzipSync('Wind'))).rejects.toThrow('a.txt: not UTF-8 text.');
  await expect(readFile('a.png', 'x')).rejects.toThrow('a.png: not a kind of file that Lexloom reads.');
  await expect(readFile('a.txt', 'rain\nwind\n\0\n', {}, 4)).rejects.toThrow('a.txt, line 3: a NUL character');
});

test.each(['The flood', 'سعر النفط'])('UTF-16 is never read as another encoding: %s', async (text) => {
  const bytes = Buffer.from(text, 'utf16le');
  await expect(readFile('a.txt', bytes)).rejects.toThrow('such as utf-16');
  await expect(readFile('a.txt', bytes, { encoding: 'windows-1252' })).rejects.toThrow('such as utf-16');
  expect((await readFile('a.txt', bytes, { encoding: 'utf-16' })).texts).toEqual([text]);
});

test("Excel's Unicode Text is read as the table that it is", async () => {
  const bytes = Buffer.from('\ufeffPosts\t\r\nID\tText\r\na\tWind\r\nb\t"Rain, hail"\r\n', 'utf16le');
  expect((await readFile('a.txt', bytes, { encoding: 'utf-16' })).documents).toEqual([
    { id: 'a', text: 'Wind' },
    { id: 'b', text: 'Rain, hail' },
  ]);
});

test.each([
  'Title\tGales\nAbstract\tThe wind rose in the night and did not drop until noon.\nDate\tMay\n',
  '\tText\n\nThe wind rose.\n',
  'A report\nid\ttext\n1\tWind\n',
])('prose with tabs stays one document: %j', async (content) => {
  expect((await readFile('a.txt', content)).texts).toEqual([content]);
});

test('a document of two million characters is read whole', async () => {
  const text = `${'x'.repeat(2_000_000)} flood`;
  expect((await readFile('a.jsonl', JSON.stringify({ text }))).texts[0] === text).toBe(true);
});

test.each(['a.txt', 'a.jsonl', 'a.json', 'a.csv'])('%s is refused past the length limit', async (name) => {
  const content = `"${'x'.repeat(limits.recordLength + 100_000)}`;
  await expect(readFile(name, content)).rejects.toThrow('longer than the limit of 32 million characters');
});

test('a page that nests too deep is refused, not cut short', async () => {
  await expect(readFile('a.html', `<p>Wind</p>${'<font>'.repeat(600)}turbines`)).rejects.toThrow(
    'nest deeper than the limit of 500',
  );
});
