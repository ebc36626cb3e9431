import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { unattended } from '#shared/job';
import { readVectors } from '#shared/vectors/read-vectors';
import { generalSpace } from '#shared/vectors/spaces';
import { hasVector, termVector } from '#shared/vectors/word-vectors';
import { openStoredVectors } from '../../../electron/storage/vector-store';
import { fileCalls } from '../file-calls';
import { testEngine } from '../open-texts';

const { open, store } = testEngine();

const ENTRIES = [
  ['wind', [1, -0.5]],
  ['ريح', [0.25, 2]],
];
const GLOVE = 'wind 1 -0.5\nريح 2.5e-1 2\n';

function binary(entries, ending = '') {
  const parts = entries.flatMap(([word, values]) => [`${word} `, Float32Array.from(values).buffer, ending]);
  return Buffer.concat([`${entries.length} 2\n`, ...parts].map((part) => Buffer.from(part)));
}

function fileOf(content, name = 'v') {
  const bytes = Buffer.from(content);
  const pieces = Array.from({ length: bytes.length / 999 + 1 }, (_, i) => bytes.subarray(999 * i, 999 * (i + 1)));
  return { path: name, name, bytes: () => Readable.from(pieces) };
}

async function read(file) {
  const all = [];
  for await (const entries of readVectors(file, unattended)) {
    for (const { word, parse } of entries) all.push([word, parse() && [...parse()]]);
  }
  return all;
}

test.each([
  ['GloVe', GLOVE],
  ['word2vec text', `2 2\n${GLOVE}`],
  ['fastText, whose lines end in a space', `2 2\n${GLOVE.replaceAll('\n', ' \n')}`],
  ['text saved on Windows', `\ufeff2 2\r\n${GLOVE.replaceAll('\n', '\r\n')}\r\n`],
  ['tabs and no last line break', GLOVE.replaceAll(' ', '\t').trim()],
  ['word2vec binary', binary(ENTRIES, '\n')],
  ["gensim's binary", binary(ENTRIES)],
])('reads %s, packed or not', async (_, content) => {
  expect(await read(fileOf(content))).toEqual(ENTRIES);
  expect(await read(fileOf(gzipSync(content), 'v.GZ'))).toEqual(ENTRIES);
});

test('entries that straddle the blocks of a large file stay whole', async () => {
  const entries = Array.from({ length: 40_000 }, (_, i) => [`ريح${i}`, [i, -i - 1]]);
  expect(await read(fileOf(binary(entries, '\n')))).toEqual(entries);
  expect(await read(fileOf(entries.map((entry) => entry.flat().join(' ')).join('\n')))).toEqual(entries);
});

test('an entry of several words is passed over', async () => {
  expect((await read(fileOf(`${GLOVE}at home 1 2\n`)))[2]).toEqual(['at', undefined]);
});

test.each([
  ['', /^v: not word vectors/],
  ['the wind blows today', /^v: not word vectors/],
  [Buffer.from([0xba, 0x16, 0x4f, 0x2f, 12, 0, 0, 0]), /take the \.vec file/],
  [`3 2\n${GLOVE}`, /^v: damaged or cut short: .*promises 3 words, and it holds 2/],
  [binary(ENTRIES).subarray(0, -3), /promises 2 words, and it holds 1/],
  [binary([['wind', [NaN, 1]]]), /"wind" is not all numbers/],
  [`2 2\n\n${GLOVE.replace('2.5e-1', '0,25')}`, /^v, line 4: not a word and 2 numbers/],
  [`${GLOVE}sun 1`, /^v, line 3: not a word and 2 numbers/],
  ['1 99999\n', /2 to 4096 dimensions/],
  [GLOVE + 'x'.repeat(600_000), /an entry never ends/],
])('a damaged file is refused with its cause (%#)', async (content, message) => {
  await expect(read(fileOf(content))).rejects.toThrow(message);
});

test("a file gives the corpus's words their vectors, less the mean of all its words", async () => {
  const context = await open(['wind turbines and towers']);
  // The mean is (1, 1). The first spelling of "wind" counts, and "turbine" stands in for its plural.
  const file = store('Wind 4 5\nwind 0 0\nturbine 1 3\nzebra -1 -4\n');
  const space = await generalSpace({ ...context, vectors: { file } });
  const word = (key) => context.corpus.wordOfKey.get(key);
  expect([...termVector(space, [word('wind')])]).toEqual([expect.closeTo(0.6), expect.closeTo(0.8)]);
  expect([...termVector(space, [word('turbine')])]).toEqual([0, 1]);
  expect(hasVector(space, word('tower'))).toBe(false);
  expect(hasVector(await generalSpace(context), word('tower'))).toBe(true);
});

test('a file with no word of the corpus is refused', async () => {
  const context = { ...(await open(['towers'])), vectors: { file: store(GLOVE) } };
  await expect(generalSpace(context)).rejects.toThrow("none of the corpus's words");
});

test('an imported file outlives its original, and a damaged one leaves nothing', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'lexloom-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const call = fileCalls(folder);
  const path = join(folder, 'v.vec.gz');
  await writeFile(path, gzipSync(GLOVE));
  const imported = await call('importVectors', { paths: [path] });
  expect(imported).toMatchObject({ name: 'v.vec.gz', words: 2, dimensions: 2 });

  await writeFile(path, gzipSync(`${GLOVE}sun 1 x\nmoon 1 2\n`));
  await expect(call('importVectors', { paths: [path] })).rejects.toThrow('line 3');
  expect(await readdir(join(folder, 'sources'))).toHaveLength(1);
  expect(await read(openStoredVectors(folder, imported.id))).toEqual(ENTRIES);
});
