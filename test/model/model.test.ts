import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unattended } from '#shared/job';
import { encodeUnit } from '#shared/vectors/model-vectors';
import { dotProduct } from '#shared/vectors/vector-table';
import { distDir } from '../../build/locations';
import { inFolder, jsonLines } from '../cli/lexloom';
import { testEngine } from '../unit/open-texts';

const { vectors } = JSON.parse(readFileSync(new URL('../fixtures/sentence-vectors.json', import.meta.url), 'utf8'));
const texts = vectors.map(({ text }) => text);

const LANGUAGES = {
  fr: {
    frame: (word) => `Le film était ${word} pour nous.`,
    grim: 'horrible affreux triste pénible lamentable',
    glad: 'superbe magnifique joyeux excellent agréable',
  },
  ar: {
    frame: (word) => `كان الفيلم ${word} في رأيي`,
    grim: 'سيء فظيع حزين مؤلم فاشل',
    glad: 'رائع ممتاز سعيد جميل ممتع',
  },
  hr: {
    frame: (word) => `Film je bio ${word} za nas.`,
    grim: 'užasan loš tužan bolan odvratan',
    glad: 'divan izvrstan sretan predivan ugodan',
  },
};

test('vectors are those of sentence-transformers, whatever else is in the batch and however many threads', async () => {
  const own = await encodeUnit(testEngine().host.model(), texts, unattended);
  vectors.forEach(({ vector }, i) => expect(dotProduct(own[i], vector)).toBeGreaterThan(0.99));
  const among = await encodeUnit(testEngine({ threads: 2 }).host.model(), ['Wind', ...texts, ...texts], unattended);
  expect(among.slice(1, 1 + texts.length)).toEqual(own);
});

test.each(Object.entries(LANGUAGES))(
  'in %s, grim seeds bring grim words, and no opposite is called close',
  async (code, { frame, grim, glad }) => {
    const { call, corpusOf } = testEngine();
    const words = grim.split(' ');
    const corpus = corpusOf([...glad.split(' '), ...words].map(frame), code);
    const seeds = words.slice(0, 2);
    const { suggestions } = await call('expand', { corpus, seeds, limit: 3 });
    expect(suggestions.map(({ term }) => term).sort()).toEqual(words.slice(2).sort());
    const [alike, ...opposed] = await call('explain', { corpus, seeds, terms: [words[4], ...glad.split(' ')] });
    expect(alike.nearInMeaning).not.toEqual([]);
    expect(opposed.flatMap(({ nearInMeaning }) => nearInMeaning)).toEqual([]);
  },
);

test('a run file records the model, and adding it again does nothing', () => {
  const { folder, run } = inFolder({
    'a.jsonl': jsonLines(['rotor and blade', 'blade and tower']),
    'gold.txt': 'blade\ntower',
  });
  expect(run('compare a.jsonl --seeds rotor --gold gold.txt --methods default --out out').status).toBe(0);
  expect(JSON.parse(readFileSync(join(folder, 'out/run.json'), 'utf8')).madeWith.model).toContain('MiniLM');
  expect(run('models add nowhere').status).toBe(0);
});

// Node's own guards cannot see a native library's sockets.
test.skipIf(spawnSync('strace', ['true']).status !== 0)('the runtime opens no connection', () => {
  const { folder } = inFolder({ 'a.jsonl': jsonLines(['Suppe und Torte', 'Torte und Wurst']) });
  const command = [
    process.execPath,
    join(distDir, 'node/cli.js'),
    'expand',
    'a.jsonl',
    '--seeds',
    'Suppe',
    '--no-cache',
  ];
  const { status } = spawnSync('strace', ['-f', '-e', 'trace=socket,connect,openat', '-o', 'trace', ...command], {
    cwd: folder,
  });
  const trace = readFileSync(join(folder, 'trace'), 'utf8');
  expect(status).toBe(0);
  expect(trace).toContain('libonnxruntime');
  expect(trace).not.toMatch(/AF_INET/);
});
