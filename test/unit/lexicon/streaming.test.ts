import { expect, test } from 'vitest';
import { LanguageTally } from '#shared/corpus/indexing/language-tally';
import { streamScores } from '#shared/dictionary/score';
import { pagesOf } from '#shared/files/pages';
import { streamTagged } from '#shared/formats/tagged/tagged-documents';
import { unattended } from '#shared/job';
import { streamedReport } from '#shared/lexicon/matching/report';
import { testEngine } from '../open-texts';
import { plantedTopics, TOPICS } from '../planted-topics';

const { host, call, store } = testEngine({ threads: 2 });
const [[first, second, third]] = TOPICS;
const DUTCH = 'De molens van het dorp staan niet meer op de dijk, en dat is voor ons een groot verlies geweest.';
const posts = plantedTopics(9000).map((text, i) => ({
  text: [text, `${text} It is not ${first}, said the WHO 🙂 #${second}`, DUTCH, `الرياح ${first}`][
    i % 97 < 4 ? i % 97 : 0
  ],
  columns: i < 8000 ? { label: `${i % 3}` } : { late: 'yes' },
}));
// The first source is too short to show its language, and the last too.
const corpus = { sources: [store(['molens']), store(posts), store([`${first}s`])] };
const entries = [
  { term: first, categories: ['a'], weight: 2, exceptions: [`${third} ${first}`] },
  { term: `${first} ${second}`, categories: ['a', 'b'], contextual: true },
  { term: second, categories: ['__proto__'] },
  ...['molen', 'WHO', 'رياح', 'absent', 'saying'].map((term) => ({ term })),
];
const stream = (tally = new LanguageTally()) => ({ host, corpus, entries, tally, job: unattended });

async function all(parts) {
  const gathered = [];
  for await (const part of parts) gathered.push(part);
  return gathered;
}

test('a stream gives the report and the languages of the index', async () => {
  const tally = new LanguageTally();
  const report = await streamedReport(stream(tally), true);
  expect(report).toEqual(await call('matchReport', { corpus, entries }));
  expect(report.terms.filter(({ hits }) => hits === 0)).toMatchObject([
    { silence: 'absent' },
    { silence: 'otherForms' },
  ]);
  expect(tally.ranked).toEqual((await call('describeCorpus', { corpus })).languages);
  expect(tally.ranked.map(({ code }) => code)).toEqual(expect.arrayContaining(['en', 'nl']));
});

test.each(['csv', 'doccano', 'abstracts'])(
  'a stream writes the same %s, with a column that comes late',
  async (format) => {
    const streamed = await all(streamTagged(stream(), { format, unmatched: false }));
    expect(streamed.length).toBeGreaterThan(2);
    const paged = await all(pagesOf((from) => call('tagDocuments', { corpus, entries, format, from })));
    expect(streamed.join('')).toBe(paged.join(''));
  },
);

test('a stream gives the same scores', async () => {
  const { documents, columns } = await call('scoreDocuments', { corpus, entries, by: 'counts', count: 10_000 });
  const pages = await all(streamScores(stream(), false, true));
  expect(JSON.stringify(pages.flatMap((page) => page.documents))).toBe(JSON.stringify(documents));
  expect(pages[0].columns).toEqual(columns);
  expect(documents.some(({ negated }) => negated.a > 0)).toBe(true);
  expect(JSON.stringify(documents)).toContain('"__proto__":1');
});
