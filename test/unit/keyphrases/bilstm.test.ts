import { range } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { spellingAt } from '#shared/corpus/spelling';
import { unattended } from '#shared/job';
import { cueReader } from '#shared/keyphrases/bilstm/cues';
import { hashOfWord } from '#shared/keyphrases/bilstm/hashed-words';
import { decode } from '#shared/keyphrases/bilstm/decode';
import { labelOf, labelTokens, piecesOf } from '#shared/keyphrases/bilstm/pieces';
import { exampleOf } from '#shared/keyphrases/examples';
import { parseModel, writeModel } from '#shared/keyphrases/model';
import { testEngine } from '../open-texts';

const { call, corpusOf, open, store } = testEngine({ threads: 3 });

async function labelled(text, keyphrases, language) {
  const { corpus } = await open([text], language);
  const labels = labelTokens(corpus, [exampleOf(corpus, { document: 0, keyphrases })]);
  return piecesOf(corpus, { first: 0, end: corpus.tokens.words.length }).map((piece) => [
    piece.symbol ?? spellingAt(corpus, piece.token, 1),
    'OBI'[labelOf(labels, piece)],
  ]);
}

it('tags a document alike alone and among others, on any number of threads', async () => {
  const nouns = 'network sensor algorithm database protocol image robot'.split(' ');
  const texts = range(6).map((d) =>
    range(1 + 40 * d)
      .map((i) => `We study ${'large and '.repeat(i % 4)}${nouns[(d + i) % 7]} ${nouns[i % 5]} design.`)
      .join(' '),
  );
  const tag = async (engine, from, count) =>
    (
      await engine.call('extractKeyphrases', {
        corpus: engine.corpusOf(texts, 'en'),
        method: 'bilstm',
        from,
        count,
        limit: 10,
      })
    ).documents;
  const single = testEngine();
  const alone = [];
  for (const d of range(6)) alone.push(...(await tag(single, d, 1)));
  expect(alone[5].keyphrases).toHaveLength(10);
  expect(await tag({ call, corpusOf }, 0, 6)).toEqual(alone);
});

it('tags the longer of two keyphrases that overlap, with its hyphen', async () => {
  const pieces = await labelled('A real-time system is a system.', ['system', 'real-time system'], 'en');
  expect(pieces.map(([, label]) => label).join('')).toBe('OBIIIOOBO');
});

it('reads Arabic clitics as tokens, outside the keyphrase that they cling to', async () => {
  expect(await labelled('وبسوق العمل كتابها', ['سوق العمل'], 'ar')).toEqual([
    ['و+', 'O'],
    ['ب+', 'O'],
    ['وبسوق', 'B'],
    ['العمل', 'I'],
    ['كتابها', 'O'],
    ['+ها', 'O'],
  ]);
});

it('gives cues to how a word stands in its whole document', async () => {
  const { corpus } = await open(['solar panel and solar panel on solar roof']);
  const cuesOf = cueReader(corpus, 0);
  // "panel" occurs twice, both times after "solar", and first as the second of eight tokens.
  const expected = [2 * Math.log(3), 2 * Math.log(3), 0, 0, 4 * (1 - Math.log(2) / Math.log(9))];
  expect(cuesOf(4)).toEqual(expected.map((cue) => expect.closeTo(cue)));
  expect(cuesOf(2)).toEqual([0, 0, 0, 0, 0]);
});

describe('reading phrases off the probabilities', () => {
  async function phrases(text, firstAndInside) {
    const { corpus } = await open([text]);
    const probabilities = Float32Array.from(
      firstAndInside.flatMap(([first, inside]) => [1 - first - inside, first, inside]),
    );
    return decode(corpus, 0, probabilities).map(({ places, length, score }) => [
      spellingAt(corpus, places[0], length),
      score,
    ]);
  }

  it('scores a phrase by the mean probability of its tags', async () => {
    const found = await phrases('solar panel on roof', [
      [0.9, 0],
      [0.1, 0.7],
      [0, 0],
      [0.6, 0],
    ]);
    expect(found).toEqual([
      ['solar panel', expect.closeTo(0.8)],
      ['roof', expect.closeTo(0.6)],
    ]);
  });

  it('finds phrases where every token is likeliest to be outside', async () => {
    expect(
      await phrases('solar panel', [
        [0.1, 0],
        [0.01, 0.08],
      ]),
    ).toEqual([['solar panel', expect.closeTo(0.09)]]);
  });
});

/** The keyphrase is whatever follows the cue, so it can be known only from its context. */
function cued(words, cue, other) {
  return range(16).map((d) => {
    const word = (i) => words[(d + i * (1 + (d % 3))) % words.length];
    const sentences = [`${cue} ${word(0)} ${word(1)}.`, `${other} ${word(2)} ${word(3)}.`];
    return { text: (d % 2 ? sentences : sentences.toReversed()).join('\n\n'), keyphrases: [`${word(0)} ${word(1)}`] };
  });
}
const WORDS = 'river valley engine garden kitchen island forest village ocean desert city'.split(' ');
const english = cued(WORDS, 'About', 'Without');
const request = (corpus, vectors) => ({ corpus, vectors, method: 'bilstm', heldOutShare: 0, randomSeed: 1 });
const train = (texts, language, vectors) =>
  call('trainKeyphrases', request(corpusOf(texts, language), vectors), unattended);

async function extract(text, language, choice) {
  const page = { corpus: corpusOf([text], language), from: 0, count: 1, limit: 3 };
  const { documents } = await call('extractKeyphrases', { ...page, ...choice }, unattended);
  return documents[0].keyphrases.map(({ phrase }) => phrase);
}

describe('training', { timeout: 60_000 }, () => {
  it('learns keyphrases from their context, and the same on any number of threads', async () => {
    const { model, losses } = await train(english, 'en');
    expect(model.parameters.hasCues).toBe(false);
    expect(losses.at(-1)).toBeLessThan(losses[0] / 4);
    expect((await extract('Without stone bridge. About water tank.', 'en', { model }))[0]).toBe('water tank');
    const single = testEngine({ threads: 1 });
    const again = await single.call('trainKeyphrases', request(single.corpusOf(english, 'en')), unattended);
    expect(again.model).toEqual(model);
  });

  it('adds the cues only for long documents, and then learns that a repeated word matters', async () => {
    const text = (repeated, d) =>
      range(380)
        .map((i) => `About ${i % 4 === 1 ? repeated : `w${'x'.repeat(d)}${i}`}.`)
        .join(' ');
    const { model } = await train([{ text: text('zzq', 0), keyphrases: ['zzq'] }], 'en');
    expect(model.parameters.hasCues).toBe(true);
    // Neither word has a vector, nor have those around them.
    expect((await extract(text('qqz', 1), 'en', { model }))[0]).toBe('qqz');
  });

  it('carries the vectors that it trained on an Arabic corpus to other documents', async () => {
    const words = 'نهر جبل مدينة قرية جزيرة غابة صحراء حديقة مطبخ محرك بحر'.split(' ');
    const { model } = await train(cued(words, 'عن', 'في'), 'ar');
    expect(model.parameters.vectors.hashes).toHaveLength(words.length);
    expect(JSON.stringify(model)).not.toMatch(/\p{sc=Arabic}/u);
    expect((await extract('في بحر نهر. عن جبل قرية.', 'ar', { model }))[0]).toBe('جبل قرية');

    // Version 1 listed the words, in an order of its own.
    const { salt, hashes, ...vectors } = model.parameters.vectors;
    const known = (await open([words.join(' ')], 'ar')).corpus.words.keys;
    const keys = hashes.map((hash) => known.find((key) => hashOfWord(salt, key) === hash));
    const old = { ...model, version: 1, parameters: { ...model.parameters, vectors: { ...vectors, keys } } };
    const exported = writeModel(old);
    expect(exported).not.toMatch(/\p{sc=Arabic}/u);
    const page = { corpus: corpusOf(['في بحر نهر. عن جبل قرية.'], 'ar'), from: 0, count: 1, limit: 3 };
    const scored = async (each) => (await call('extractKeyphrases', { ...page, model: each })).documents;
    for (const each of [old, parseModel(JSON.stringify(old), 'a'), parseModel(exported, 'a')])
      expect(await scored(each)).toEqual(await scored(model));
  });

  it('asks for the file of vectors that it was trained on', async () => {
    const vectors = { file: store(WORDS.map((word, i) => `${word} ${i} ${i % 2} ${i % 3}\n`).join('')) };
    const { model } = await train(english, 'en', vectors);
    expect((await extract('Without river city. About ocean desert.', 'en', { model, vectors }))[0]).toBe(
      'ocean desert',
    );
    await expect(extract('About ocean desert.', 'en', { model })).rejects.toThrow('needs that same file');
  });
});

it('can be cancelled inside one long document, also by a call that did not prepare the tagger', async () => {
  const corpus = corpusOf(['A river.', 'The river runs to the ocean. '.repeat(6000)], 'en');
  const page = (from) => ({ corpus, method: 'bilstm', from, count: 1, limit: 3 });
  await call('extractKeyphrases', page(0));
  const controller = new AbortController();
  const job = { signal: controller.signal, report: () => controller.abort(new Error('Cancelled')) };
  await expect(call('extractKeyphrases', page(1), job)).rejects.toThrow('Cancelled');
});

describe.each(['dbn', 'bilstm'])('%s', (method) => {
  it('stops training when it is cancelled, having reported its loss', async () => {
    const controller = new AbortController();
    const report = ({ losses }) => losses?.length === 2 && controller.abort(new Error('Cancelled'));
    const training = call(
      'trainKeyphrases',
      { ...request(corpusOf(english, 'en')), method },
      { signal: controller.signal, report },
    );
    await expect(training).rejects.toThrow('Cancelled');
  });

  it('comes trained for English, and asks for a model elsewhere', async () => {
    const text =
      'We propose a routing protocol for wireless sensor networks. The routing protocol saves energy in ' +
      'wireless sensor networks, as our results show.';
    expect((await extract(text, 'en', { method })).join()).toMatch(/protocol|sensor networks/);
    await expect(extract('ارتفع سعر النفط', 'ar', { method })).rejects.toThrow(`${method} needs a model for Arabic`);
  });

  it.each([null, {}, { vectors: { kind: 'bundled' }, hasCues: false, weights: [{ step: 1, multiples: 'AAAA' }] }])(
    'names a damaged model: %j',
    async (parameters) => {
      const model = {
        format: 'lexloom-keyphrase-model',
        version: 1,
        method,
        language: 'en',
        learnedFrom: [],
        parameters,
      };
      await expect(extract('A river.', 'en', { model })).rejects.toThrow('The model is damaged');
    },
  );
});
