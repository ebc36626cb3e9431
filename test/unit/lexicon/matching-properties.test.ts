import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inFolder, jsonLines } from '../../cli/lexloom';
import { testEngine } from '../open-texts';
import { referenceHits, WORDS } from './reference-matcher';

const { call, corpusOf } = testEngine();

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
const word = fc.constantFrom(...WORDS, ...WORDS.slice(0, 9).map(capitalised), 'GPS');
const phraseOf = (each, maxLength) => fc.array(each, { minLength: 1, maxLength }).map((words) => words.join(' '));
const texts = fc.array(phraseOf(word, 12), { minLength: 1, maxLength: 6, size: 'max' });
const spelling = phraseOf(fc.oneof(word, word, fc.constantFrom('gust', 'blow', 'blo*', '*mill', 'r*', 'gusti*')), 2);
const few = (each) => fc.uniqueArray(each, { maxLength: 2 });
const entries = fc.uniqueArray(
  fc.record({
    term: spelling,
    variants: few(spelling),
    exceptions: few(spelling),
    droppedForms: few(fc.constantFrom(...WORDS)),
    forms: fc.constantFrom('auto', 'written'),
    letterCase: fc.constantFrom('auto', 'any', 'exact'),
  }),
  { selector: ({ term }) => term, minLength: 1, maxLength: 6, size: 'max' },
);

const expectedIn = (all, lexicon) =>
  all.flatMap((text, document) => referenceHits(text, lexicon).map((hit) => ({ document, ...hit })));
const taggedIn = (lines) =>
  lines
    .trim()
    .split('\n')
    .flatMap((line, document) =>
      JSON.parse(line).matches.map(({ start, end, term }) => ({ document, start, end, term })),
    );

it('Apply, its export and the concordance agree with a plain matcher', { timeout: 60_000 }, () =>
  fc.assert(
    fc.asyncProperty(texts, entries, async (all, lexicon) => {
      const applied = { corpus: corpusOf(all, 'en'), entries: lexicon };
      const expected = expectedIn(all, lexicon);
      expect(taggedIn((await call('tagDocuments', { ...applied, format: 'jsonl', unmatched: true })).content)).toEqual(
        expected,
      );
      for (const { term, hits } of (await call('matchReport', applied)).terms) {
        const own = expected.filter((hit) => hit.term === term);
        const found = await call('concordance', { ...applied, term, limit: 100, order: 'corpus' });
        expect(found.hits.map(({ document, start, end }) => ({ document, start, end, term }))).toEqual(own);
        expect(hits).toBe(own.length);
      }
    }),
    { seed: 15, numRuns: 150 },
  ),
);

it('the commands agree with it too', { timeout: 60_000 }, () => {
  const all = fc.sample(texts, { seed: 15, numRuns: 60 }).flat();
  const [terms] = fc.sample(
    entries.filter(({ length }) => length > 4),
    { seed: 15, numRuns: 1 },
  );
  const { run, json } = inFolder({
    'posts.jsonl': jsonLines(all),
    'terms.json': JSON.stringify({ format: 'lexloom-lexicon', version: 2, terms }),
  });
  const { stdout } = run('match posts.jsonl --lexicon terms.json --lang en --all --format jsonl');
  expect(taggedIn(stdout)).toEqual(expectedIn(all, terms));
  const alone = { term: 'blow', variants: [], exceptions: [], droppedForms: [], letterCase: 'exact' };
  expect(json('concordance posts.jsonl --term blow --case exact --lang en').hits.map(({ start }) => start)).toEqual(
    expectedIn(all, [alone]).map(({ start }) => start),
  );
});
