import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { openCorpusText } from '#shared/corpus/corpus';
import { textOf } from '#shared/corpus/stored-documents';
import { unattended } from '#shared/job';
import { testEngine } from '../open-texts';
import { plantedTopics, TOPICS } from '../planted-topics';

vi.mock('#shared/corpus/indexing/limits', async (original) => ({
  ...(await original()),
  LARGE_CHARACTERS: 20_000,
  SAMPLE_CHARACTERS: 40_000,
}));

/** One takes every corpus for small, as it knows no sizes. The other measures it. */
const small = testEngine();
const large = testEngine({ sourceSize: () => 1e6 });
const [[first, second, third]] = TOPICS;
const documents = plantedTopics(2500).map((text, i) => ({
  text: i % 50 === 0 ? `Not ${first}-${second}, at https://example.org/${i}\n\n#${third} &amp; “${text}” 🙂` : text,
  date: `2024-0${1 + (i % 9)}-01`,
  columns: { label: i % 3 === 0 ? 'one' : 'other' },
}));
documents[1] = { text: `A zeppelin and the ${first}.` };
const ask = (engine, name, request) => engine.call(name, { corpus: engine.corpusOf(documents, 'en'), ...request });

test('a text comes back to the character from its tokens and what lies between them', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(
        fc.oneof(
          fc.string({ unit: 'grapheme' }),
          fc.constantFrom(' ', '\r\n', '-', 'www.a.org', '&amp;', '中文', 'gale'),
        ),
      ),
      async (pieces) => {
        const texts = ['word', pieces.join(''), '', pieces.join(' ')];
        const corpus = await openCorpusText(small.host, small.corpusOf(texts, 'en'), unattended);
        expect(texts.map((_, document) => textOf(corpus, document))).toEqual(texts);
        expect(texts[3].startsWith(textOf(corpus, 3, 5))).toBe(true);
      },
    ),
    { seed: 21, numRuns: 100 },
  ));

test('a token far into a long document keeps its place', async () => {
  const texts = ['gale '.repeat(40_000), 'calm', `${' '.repeat(70_000)}calm`].map((text) => text.trimEnd());
  const { hits } = await large.call('concordance', {
    corpus: large.corpusOf(texts, 'en'),
    term: 'calm',
    limit: 5,
    order: 'corpus',
  });
  expect(hits.map(({ start }) => start)).toEqual([0, 70_000]);
});

test('a hashtag that holds a word twice has two hits', async () => {
  const corpus = small.corpusOf(['A gale.', '#GaleAfterGale and gales'], 'en');
  const { hits } = await small.call('concordance', { corpus, term: 'gale', limit: 9, order: 'corpus' });
  expect(hits.map(({ start, match }) => `${start} ${match}`)).toEqual(['2 gale', '1 Gale', '10 Gale', '19 gales']);
});

const entries = [
  { term: first, categories: ['one'] },
  { term: `${first} ${second}`, categories: ['one'] },
  { term: third, categories: ['other'] },
  { term: 'the', categories: ['other'] },
  { term: 'absent' },
];

test.each([
  ['concordance', { term: first, limit: 500, order: 'corpus' }],
  ['concordance', { term: `the ${first}`, limit: 500, order: 'corpus' }],
  ['termUsage', { term: third }],
  ['completeTerm', { prefix: `${first} `, limit: 5 }],
  ['listDocuments', { query: '', offset: 48, limit: 5 }],
  ['listDocuments', { query: `the ${second}`, offset: 0, limit: 5 }],
  ['readDocument', { document: 50, entries }],
  ['matchReport', { entries }],
  ['tagDocuments', { entries, format: 'jsonl' }],
  ['scoreDocuments', { entries, by: 'counts', count: 100 }],
  ['categoryRates', { entries, column: 'label' }],
  ['validateDictionary', { entries, labels: { column: 'label' } }],
])('a large corpus answers %s as a small one does', async (name, request) => {
  expect(await ask(large, name, request)).toEqual(await ask(small, name, request));
});

test('suggestions are learned from a sample, and counted in the whole', async () => {
  const { sampled, ...summary } = await ask(large, 'describeCorpus');
  expect(summary).toEqual(await ask(small, 'describeCorpus'));
  expect(sampled).toBeGreaterThan(100);
  expect(sampled).toBeLessThan(documents.length / 2);

  const { suggestions, absentSeeds } = await ask(large, 'expand', {
    seeds: [first, second, 'zeppelin', 'absent'],
    limit: 5,
    filter: { maxWords: 1 },
  });
  expect(absentSeeds.map(({ seed }) => seed)).toEqual(['absent']);
  expect(TOPICS[0]).toContain(suggestions[0].term);
  for (const { term, count } of suggestions) {
    const uses = documents.flatMap(({ text }) => text.match(new RegExp(`\\b${term}s?\\b`, 'gi')) ?? []);
    expect(count).toBe(uses.length);
  }
  await expect(ask(large, 'expand', { seeds: ['zeppelin'], limit: 5 })).rejects.toThrow('"zeppelin" is too rare');
});

test('a sentence of the sample leads to its own document', async () => {
  const { sentences } = await ask(large, 'sharedSentences', { terms: [first, second], limit: 5 });
  expect(sentences).toHaveLength(5);
  for (const { document, pieces } of sentences)
    expect(documents[document].text).toContain(pieces.map(({ text }) => text).join(''));
});
