import { range } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { spellingAt } from '#shared/corpus/spelling';
import { unattended } from '#shared/job';
import { candidatesOf } from '#shared/keyphrases/dbn/candidates';
import { featureReader } from '#shared/keyphrases/dbn/features';
import { sampleDocuments } from '#shared/keyphrases/dbn/instances';
import { exampleOf } from '#shared/keyphrases/examples';
import { testEngine } from '../open-texts';

const { call, corpusOf, open } = testEngine({ threads: 2 });

async function candidates(texts) {
  const context = await open(texts);
  const featuresOf = featureReader(context.corpus, 0);
  const found = (await candidatesOf(context)).of(0);
  return Object.fromEntries(
    found.map((each) => [spellingAt(context.corpus, each.places[0], each.length), featuresOf(each)]),
  );
}

describe('candidates', () => {
  it('are noun phrases of up to four words, without determiners, stop words or names', async () => {
    const found = await candidates([
      'The large network has a web-based interface. We met John Smith in the price of oil. ' +
        'It is a city river water storage tank. This is the GPU.',
    ]);
    expect(Object.keys(found).sort()).toEqual(['GPU', 'large network', 'oil', 'price', 'web-based interface']);
    expect(found['web-based interface']).toMatchObject({ WC: 2, PL: 19 });
  });

  it('sum the TF-IDF of the spellings that share a lemma', async () => {
    const found = await candidates([
      'A river, a river and two rivers in a valley.',
      'A river in a valley.',
      'A valley.',
      'A valley.',
    ]);
    // "river" scores 2 × log2(4/2), and "rivers" 1 × log2(4/1).
    expect(found.river).toMatchObject({ TF: 3, IDF: 1, TFIDF: 4 });
    expect(found.valley).toMatchObject({ TF: 1, IDF: 0, TFIDF: 0 });
    expect(Object.keys(found)).toEqual(['river', 'valley']);
  });

  it('are placed by section, sentence and word', async () => {
    const { engine } = await candidates([
      'Overview\nThe engine is here.\n\nResults\nIt was there. It is in the engine. So it is.',
    ]);
    // Section 0 of 2, sentence 1 of 2, word 1 of 4; then section 1 of 2, sentence 2 of 4, word 4 of 5.
    expect(engine).toMatchObject({ SDD: 0.25, SDS: 0.5, PDS: expect.closeTo((1 / 4 + 4 / 5) / 2) });
  });

  it('take the sentiment of their sentences, from 0 to 4', async () => {
    const { engine, pump, valve, wheel } = await candidates([
      'The engine is excellent and wonderful. The pump is terrible and awful. The valve is here. The wheel is not good.',
    ]);
    expect([engine.FSV > 2, pump.FSV < 2, valve.FSV, wheel.FSV < 2]).toEqual([true, true, 2, true]);
  });
});

/** The keyphrase is the one long phrase among six. */
const NOUNS = 'river valley engine garden kitchen island forest village ocean desert mountain city'.split(' ');
const papers = range(12).map((d) => {
  const noun = (i) => NOUNS[(d + i) % NOUNS.length];
  const keyphrases = [`${noun(0)} ${noun(1)} ${noun(2)}`];
  const phrases = range(3, 8)
    .map(noun)
    .toSpliced(d % 6, 0, keyphrases[0]);
  return { text: phrases.map((phrase) => `It is in the ${phrase}.`).join(' '), keyphrases };
});

it('learns from 40 keyphrases and 40 other phrases of each document', async () => {
  const context = await open(papers);
  const [sample] = await sampleDocuments(context, [exampleOf(context.corpus, { document: 0, ...papers[0] })]);
  const distinct = (isKeyphrase) => new Set(sample.filter((each) => each.isKeyphrase === isKeyphrase)).size;
  expect([sample.length, sample.filter((each) => each.isKeyphrase).length]).toEqual([80, 40]);
  expect([distinct(true), distinct(false)]).toEqual([1, 5]);
});

it('keeps only the candidates that the trained network accepts', async () => {
  const request = { corpus: corpusOf(papers, 'en'), method: 'dbn', heldOutShare: 0, randomSeed: 1 };
  const { model, losses } = await call('trainKeyphrases', request, unattended);
  expect(losses).toHaveLength(500);
  const { documents } = await call(
    'extractKeyphrases',
    { corpus: request.corpus, model, from: 0, count: 12, limit: 5 },
    unattended,
  );
  const found = documents.map(({ keyphrases }) => keyphrases.map(({ phrase }) => phrase));
  expect(found).toEqual(papers.map(({ keyphrases }) => keyphrases));
});

it('finds by ablation the one feature that tells the classes apart', async () => {
  // Both phrases have eleven letters and the second of five places, and come first equally often.
  const sentences = ['The ocean river is here.', 'The electricity is over here.'];
  const texts = range(10).map((d) => ({
    text: (d % 2 ? sentences : sentences.toReversed()).join(' '),
    keyphrases: ['ocean river'],
  }));
  const { accuracy, features } = await call(
    'ablateDbnFeatures',
    { corpus: corpusOf(texts, 'en'), randomSeed: 1 },
    unattended,
  );
  expect(accuracy).toBe(1);
  expect(features.filter(({ difference }) => difference > 0.3).map(({ id }) => id)).toEqual(['WC']);
}, 120_000);

it('refuses an ablation with fewer documents than folds', async () => {
  const request = { corpus: corpusOf(papers.slice(0, 9), 'en'), randomSeed: 1 };
  await expect(call('ablateDbnFeatures', request, unattended)).rejects.toThrow('there are 9');
});
