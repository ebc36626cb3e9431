import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { limits } from '#shared/formats/limits';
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

test('binary data and unknown kinds are refused, but not a stray NUL', async () => {
  await expect(readFile('a.txt', gzipSync('Wind'))).rejects.toThrow('a.txt: not UTF-8 text.');
  await expect(readFile('a.png', 'x')).rejects.toThrow('a.png: not a kind of file that Lexloom reads.');
  expect((await readFile('a.txt', 'rain\0flood')).texts).toEqual(['rain\0flood']);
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
