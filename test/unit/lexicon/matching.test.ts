import { describe, expect, it } from 'vitest';
import { pagesOf } from '#shared/files/pages';
import { estimatePrecision } from '#shared/lexicon/matching/precision';
import { testEngine } from '../open-texts';

const { call, corpusOf } = testEngine();
const applied = (texts, terms, language = 'en') => ({
  corpus: corpusOf(texts, language),
  entries: terms.map((term) => (typeof term === 'string' ? { term } : term)),
});

async function pages(request) {
  const all = [];
  for await (const text of pagesOf((from) => call('tagDocuments', { ...request, from }))) all.push(text);
  return all;
}

async function matchesIn(text, terms, language = 'en') {
  const [line] = await pages({ ...applied([text], terms, language), format: 'jsonl', unmatched: true });
  return JSON.parse(line).matches;
}

describe('matching', () => {
  it.each([
    ['any case and inflection', 'Turbines, a turbine', ['turbine'], ['Turbines=turbine', 'turbine=turbine']],
    ['the longer phrase', 'wind farms and wind', ['wind', 'farm', 'wind farm'], ['wind farms=wind farm', 'wind=wind']],
    [
      'the earlier phrase',
      'wind farm owner',
      ['farm owner', 'wind farm', 'owner'],
      ['wind farm=wind farm', 'owner=owner'],
    ],
    ['a prefix, not a middle', 'Turbo disturb turbine', ['turb*'], ['Turbo=turb*', 'turbine=turb*']],
    ['a prefix as written', 'running runs', ['runn*'], ['running=runn*']],
    [
      'the closest term',
      'turbo turbid turbine',
      ['tur*', 'turbi*', 'turbine'],
      ['turbo=tur*', 'turbid=turbi*', 'turbine=turbine'],
    ],
    ['prefixes in a phrase', 'gas turbine, windy turbos', ['wind* turb*'], ['windy turbos=wind* turb*']],
    ['a star between letters as a letter', 'd*rn darn', ['d*rn'], ['d*rn=d*rn']],
    ['variants', 'gray grey', [{ term: 'grey', variants: ['gray'] }], ['gray=grey', 'grey=grey']],
    ['not inside an exception', 'Winds up; wind down', [{ term: 'wind', exceptions: ['wind up'] }], ['wind=wind']],
    [
      'a shorter term where the longer is excepted',
      'toy wind farm',
      [{ term: 'wind farm', exceptions: ['toy wind farm'] }, 'farm'],
      ['farm=farm'],
    ],
    ['not across paragraphs', 'wind\n\nfarm', ['wind farm', 'wind far*'], []],
  ])('takes %s', async (_, text, terms, expected) => {
    expect((await matchesIn(text, terms)).map(({ match, term }) => `${match}=${term}`)).toEqual(expected);
  });

  it('gives offsets in code points, and finds an Arabic prefix behind the article', async () => {
    expect(await matchesIn('🌊🌊 flood 🌊\r\nflood', ['flood'])).toMatchObject([
      { start: 3, end: 8 },
      { start: 12, end: 17 },
    ]);
    expect(await matchesIn('ارتفع سعر النفط', ['نفط*'], 'ar')).toMatchObject([{ start: 10, match: 'النفط' }]);
  });

  const small = applied(
    ['a wind farm and a gust', 'wind up', 'gusts, gusts, gusts'],
    [
      { term: 'wind farm', categories: ['Sites'], weight: 2 },
      { term: 'gust', categories: ['Sites', 'Weather'], weight: 0.1, contextual: true },
      { term: 'up', exceptions: ['wind up'] },
      'farm',
      'hail',
    ],
  );

  it('reports coverage, categories, and why a term never matches', async () => {
    expect(await call('matchReport', small)).toEqual({
      corpus: { documents: 3, words: 11 },
      matched: { hits: 5, documents: 2, words: 6, contextual: 4 },
      categories: [
        { name: 'Sites', hits: 5, documents: 2 },
        { name: 'Weather', hits: 4, documents: 2 },
        { name: '', hits: 0, documents: 0 },
      ],
      terms: [
        { term: 'gust', hits: 4, documents: 2 },
        { term: 'wind farm', hits: 1, documents: 1 },
        { term: 'farm', hits: 0, documents: 0, silence: 'overlapped' },
        { term: 'hail', hits: 0, documents: 0, silence: 'absent' },
        { term: 'up', hits: 0, documents: 0, silence: 'excepted' },
      ],
    });
  });

  it('lists the documents of a category, and counts by category in CSV', async () => {
    const { documents } = await call('matchingDocuments', { ...small, category: 'Weather', limit: 9 });
    expect(documents.map(({ first, hits }) => [first.id, hits])).toEqual([
      ['d3', 3],
      ['d1', 1],
    ]);
    expect(await pages({ ...small, format: 'csv' })).toEqual([
      '\ufeffid,title,date,words,hits,context_hits,weight,hits:Sites,hits:Weather,terms\r\nd1,,,6,2,1,2.1,2,1,wind farm | gust\r\nd3,,,3,3,3,0.3,3,3,gust\r\n',
    ]);
  });

  it('writes a large corpus in pages, with one header and every document once', async () => {
    const all = await pages({ ...applied(Array(20_010).fill('wind'), ['wind'], 'nl'), format: 'csv' });
    const lines = all.join('').trim().split('\r\n');
    expect([all.length, lines.length, new Set(lines).size]).toEqual([2, 20_011, 20_011]);
  });

  it('keeps what a wildcard stands for out of the suggestions, without overruling a seed', async () => {
    const corpus = corpusOf(
      Array(5).fill('The turbine has a rotor. The turbo and the turban and the rotor turn.'),
      'en',
    );
    const suggest = async (decided) =>
      (await call('expand', { corpus, seeds: ['turbine'], method: 'dske', limit: 50, ...decided })).suggestions.map(
        ({ term }) => term,
      );
    expect(await suggest({})).toEqual(expect.arrayContaining(['turbo', 'turban']));
    const left = await suggest({ rejected: ['turb*'] });
    expect(left).toContain('rotor');
    expect(await suggest({ rejected: ['*tor'] })).not.toContain('rotor');
    expect(left.filter((term) => term.startsWith('turb'))).toEqual([]);
  });
});

describe('a sample of matches', () => {
  const texts = Array.from({ length: 200 }, (_, i) => (i % 4 === 0 ? 'they wind up' : 'strong wind.'));
  const draw = (seed, size, exceptions = []) =>
    call('sampleMatches', { ...applied(texts, [{ term: 'wind', exceptions }]), term: 'wind', seed, size });
  const ids = ({ matches }) => matches.map(({ id }) => id);

  it('depends on its seed, and keeps its matches as it grows or others are excepted', async () => {
    const first = await draw(1, 20);
    expect(ids(await draw(1, 50)).slice(0, 20)).toEqual(ids(first));
    expect(ids(await draw(2, 20))).not.toEqual(ids(first));
    const kept = first.matches.filter(({ after }) => after === '.').map(({ id }) => id);
    expect(ids(await draw(1, kept.length, ['wind up']))).toEqual(kept);
  });

  it('offers the neighbouring words as exceptions, with what each would remove', async () => {
    const { matches } = await draw(1, 200);
    expect(matches.find(({ id }) => id === 'd1').exceptions).toEqual([
      { phrase: 'they wind', removes: 50 },
      { phrase: 'wind up', removes: 50 },
    ]);
    expect(matches.find(({ id }) => id === 'd2').exceptions).toEqual([{ phrase: 'strong wind', removes: 150 }]);
  });

  it("has Wilson's interval, and none when every match was read", () => {
    // SciPy: binomtest(15, 20).proportion_ci(method='wilson').
    expect(estimatePrecision(5, 20, 1e9)).toEqual({
      precision: 0.75,
      low: expect.closeTo(0.5313, 4),
      high: expect.closeTo(0.8881, 4),
    });
    expect(estimatePrecision(5, 20, 20)).toEqual({ precision: 0.75, low: 0.75, high: 0.75 });
  });
});
