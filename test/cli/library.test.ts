import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { distDir } from '../../build/locations';
import { inFolder, jsonLines } from './lexloom';

const { createLexloom, UserError } = await import(join(distDir, 'node', 'library.js'));

const texts = ['turbine', 'rotor', 'blade', 'gearbox', 'nacelle'].flatMap((part) => [
  `The ${part} of the wind turbine was inspected.`,
  `Ice on the ${part} slows the rotor.`,
  `A worn ${part} shakes the blade.`,
]);

test('suggests what the command line does, from a file and from texts in memory', async () => {
  const { folder, json } = inFolder({ 'parts.jsonl': jsonLines(texts) });
  const printed = json('expand parts.jsonl --seeds turbine,rotor --top 3').terms.map(({ term }) => term);
  expect(printed).toHaveLength(3);

  const lexloom = createLexloom({ cache: false });
  for (const corpus of [await lexloom.corpusOf([join(folder, 'parts.jsonl')]), lexloom.corpusFrom(texts)]) {
    const { suggestions } = await lexloom.call('expand', { corpus, seeds: ['turbine', 'rotor'], limit: 3 });
    expect(suggestions.map(({ term }) => term)).toEqual(printed);
  }
});

test('tells of a skipped row once, and throws a UserError for a missing file', async () => {
  const { folder } = inFolder({ 'parts.jsonl': `${jsonLines(texts)}{"id": "d16", "text": ""}\n` });
  const warnings = [];
  const lexloom = createLexloom({ cache: false, onWarning: (message) => warnings.push(message) });
  const corpus = await lexloom.corpusOf([join(folder, 'parts.jsonl')]);
  await lexloom.call('describeCorpus', { corpus });
  await lexloom.call('describeCorpus', { corpus });
  expect(warnings).toHaveLength(1);
  await expect(lexloom.corpusOf([join(folder, 'absent.csv')])).rejects.toBeInstanceOf(UserError);
});

test('a broken file fails only the calls that read it', async () => {
  const { folder } = inFolder({ 'broken.jsonl': '{"text":' });
  const lexloom = createLexloom({ cache: false });
  const broken = await lexloom.corpusOf([join(folder, 'broken.jsonl')]);
  await expect(lexloom.call('describeCorpus', { corpus: broken })).rejects.toThrow('broken.jsonl, line 1');
  const request = { corpus: lexloom.corpusFrom(texts), term: 'ice', limit: 1, order: 'corpus' };
  expect(await lexloom.call('concordance', request)).toMatchObject({ total: 5 });
});

test.each([
  [
    /^The request for expand, seeds\[1\]: .*expected string/,
    (lexloom, corpus) => lexloom.call('expand', { corpus, seeds: ['ice', 7], limit: 3 }),
  ],
  [/no call named "grow"/, (lexloom) => lexloom.call('grow', {})],
  [/^Document 2, text: /, (lexloom) => lexloom.corpusFrom(['Ice', { id: 'a' }])],
  [/^The paths: .*expected array/, (lexloom) => lexloom.corpusOf('parts.jsonl')],
  [/^The options: Unrecognized key: "lang"/, () => createLexloom({ lang: 'ar' })],
  [
    /Unrecognized key: "reject"/,
    (lexloom, corpus) => lexloom.call('expand', { corpus, seeds: ['a'], limit: 1, reject: ['b'] }),
  ],
  [/^The options, dateOrder: /, () => createLexloom({ dateOrder: 'any' })],
  [/does not know that corpus/, (_, corpus) => createLexloom({ cache: false }).call('describeCorpus', { corpus })],
])('a mistaken program gets a UserError: %s', async (message, use) => {
  const lexloom = createLexloom({ cache: false });
  const error = await Promise.resolve()
    .then(() => use(lexloom, lexloom.corpusFrom(texts)))
    .catch((thrown) => thrown);
  expect([error instanceof UserError, error.message]).toEqual([true, expect.stringMatching(message)]);
});

test('stops a call that is cancelled', async () => {
  const lexloom = createLexloom({ cache: false });
  const stop = new AbortController();
  const job = { signal: stop.signal, report: () => stop.abort() };
  const call = lexloom.call('describeCorpus', { corpus: lexloom.corpusFrom(texts) }, job);
  await expect(call).rejects.toMatchObject({ name: 'AbortError' });
});

test('aggregates ratings, also in a program that Node is given as text', () => {
  const program = `
    import { createLexloom } from ${JSON.stringify(join(distDir, 'node', 'library.js'))};
    const ratings = [['rotor', 'A', 9], ['rotor', 'B', 8], ['soup', 'A', 1], ['soup', 'B', 0]];
    const request = { ratings: ratings.map(([term, annotator, rating]) => ({ term, annotator, rating })) };
    console.log(JSON.stringify(await createLexloom({ cache: false }).call('aggregate', request)));`;
  const report = JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' }),
  );
  expect(report.terms).toMatchObject([
    { term: 'rotor', mean: 8.5, gold: true },
    { term: 'soup', gold: false },
  ]);
});
