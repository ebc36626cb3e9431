import { expect, test } from 'vitest';
import { openCorpus } from '#shared/corpus/corpus';
import { wordsOf } from '#shared/corpus/find-term';
import { unattended } from '#shared/job';
import { binomialTail, discoveryLevel, trendsOf } from '#shared/terms/trends';
import { testEngine } from '../open-texts';
import { plantedTopics, TOPICS } from '../planted-topics';

const { host, store } = testEngine();
const open = (on, ...sources) => openCorpus(on, { sources: sources.map(store), language: 'en' }, unattended);

async function trends(sources, terms) {
  const corpus = await open(host, ...sources);
  const trendOf = await trendsOf({ host, corpus, job: unattended });
  return terms.map((term) => trendOf(wordsOf(corpus, term)));
}

/** Adds each word to that many of the posts. */
const withWords = (posts, counts) =>
  posts.map((post, i) => [post, ...Object.keys(counts).filter((word) => i < counts[word])].join(', '));
const posts = plantedTopics(600);
const earlier = posts.slice(0, 400);
const latest = posts.slice(400);

test('a corpus that has grown tags only the new text', async () => {
  const kept = new Map();
  const tagged = [];
  const watched = {
    ...host,
    cache: { get: async (key) => kept.get(key), set: async (key, value) => void kept.set(key, value) },
    runTask: (name, batch) => (tagged.push(batch.texts), host.runTask(name, batch)),
  };
  await open(watched, ['The rotor turns.']);
  const grown = await open(watched, ['The rotor turns.'], ['The blade bends.']);
  expect(tagged).toEqual([['The rotor turns.'], ['The blade bends.']]);
  expect(grown.tokens).toEqual((await open(host, ['The rotor turns.', 'The blade bends.'])).tokens);
});

test('a term is new or rising only on enough evidence', async () => {
  const sources = [
    withWords(earlier, { drought: 5, rain: 60, frost: 1, snow: 60 }),
    withWords(latest, { 'flash flood': 20, drought: 40, rain: 30, frost: 3, hail: 2, snow: 1 }),
  ];
  const terms = ['flood', 'flash flood', 'drought', 'rain', 'frost', 'hail', 'snow'];
  expect(await trends(sources, terms)).toEqual(['new', 'new', 'rising', ...Array(4).fill(undefined)]);
});

test('reposts, and a word repeated within one post, are no trend', async () => {
  const added = [...latest, ...Array(50).fill('flood warning'), 'hail '.repeat(50)];
  expect(await trends([earlier, added], ['flood', 'hail'])).toEqual([undefined, undefined]);
});

test('nothing rises when both sources are drawn alike, or when there is one', async () => {
  expect((await trends([earlier, latest], TOPICS.flat())).filter(Boolean)).toEqual([]);
  expect((await trends([posts], TOPICS.flat())).filter(Boolean)).toEqual([]);
});

test('the binomial tail and the level of discovery match worked examples', () => {
  expect(binomialTail(8, 10, 0.5)).toBeCloseTo((45 + 10 + 1) / 1024, 12);
  expect(binomialTail(50_001, 100_001, 0.5)).toBeCloseTo(0.5, 6);
  // The steps are 0.01, 0.02 and so on. The third smallest is the last within its step, though the second is not.
  expect(discoveryLevel([0.9, 0.025, 0.001, 0.028, 0.2], 0.05)).toBeCloseTo(0.03, 12);
});
