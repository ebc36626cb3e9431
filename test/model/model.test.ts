import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { forEachTokenVector } from '#shared/encoder/token-vectors';
import { unattended } from '#shared/job';
import { encodeUnit } from '#shared/vectors/model-vectors';
import { dotProduct, normalise } from '#shared/vectors/vector-table';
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

async function tokenVectors(texts, layers, options) {
  const { host, corpus } = await testEngine(options).open(texts);
  const { starts } = corpus.documents;
  const stretches = texts.map((_, i) => ({ first: starts[i], end: starts[i + 1] }));
  const found = [];
  await forEachTokenVector(host.model(), { corpus, stretches, layers }, unattended, (token, vector) => {
    found[token] = { text: corpus.forms.texts[corpus.tokens.forms[token]], vector: normalise(vector.slice()) };
  });
  expect(Object.keys(found)).toHaveLength(starts.at(-1));
  return found;
}

test("a word's vector tells its sense, and every token of a long or odd text has one, on any number of threads", async () => {
  const senses = [
    'She paid her well-earned wages into the bank on Friday.',
    'The bank raised the interest on our loan.',
    'Reeds grow on the muddy bank of the river.',
    `${'Rotor blades turn. '.repeat(70)} ${'x'.repeat(5000)} 𓀀𓀀 風力発電`,
  ];
  const found = await tokenVectors(senses, 6);
  const [wages, loan, river] = found.filter(({ text }) => text === 'bank').map(({ vector }) => vector);
  expect(dotProduct(wages, loan)).toBeGreaterThan(dotProduct(wages, river) + 0.05);
  expect(found.every(({ vector }) => vector.every(Number.isFinite))).toBe(true);
  expect(await tokenVectors(senses, 6, { threads: 8 })).toEqual(found);
  expect(await tokenVectors(senses, 12)).not.toEqual(found);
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

test('closing the host while the model is reading ends the call, and not the process', async () => {
  const { host } = testEngine({ threads: 2 });
  const job = { ...unattended, report: ({ fraction }) => fraction > 0 && void host.close() };
  await expect(encodeUnit(host.model(), Array(2000).fill(texts[0]), job)).rejects.toThrow('closed');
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

test('terms of a language without a tagger are its nouns and noun phrases, not its verbs', async () => {
  const { call, corpusOf } = testEngine();
  const corpus = corpusOf(
    [
      "L'insuffisance cardiaque est une maladie fréquente chez le sujet âgé. La fraction d'éjection du ventricule gauche est mesurée par échocardiographie.",
      "Nous avons étudié des patients en insuffisance cardiaque avec une fraction d'éjection préservée. La pression artérielle et la fréquence cardiaque ont été relevées.",
      "Les inhibiteurs de l'enzyme de conversion réduisent la mortalité. Un infarctus du myocarde précède souvent la dysfonction du ventricule gauche.",
      "La fibrillation auriculaire aggrave le pronostic. Les diurétiques de l'anse soulagent la congestion, mais la pression artérielle peut baisser.",
      "Après un infarctus du myocarde, les inhibiteurs de l'enzyme de conversion sont recommandés. Le débit cardiaque augmente avec la fréquence cardiaque.",
      "Les résultats de cette étude montrent que la qualité de vie reste mauvaise. La plupart des patients avaient une fibrillation auriculaire et recevaient des diurétiques de l'anse.",
    ],
    'fr',
  );
  const terms = (await call('listTerms', { corpus })).terms.map(({ term }) => term);
  expect(terms).toEqual(expect.arrayContaining(['échocardiographie', 'myocarde', 'fibrillation auriculaire']));
  expect(terms.filter((term) => /aggrave|soulagent|précède|recevaient|montrent/.test(term))).toEqual([]);
});
