import { describe, expect, it } from 'vitest';
import { excerpt, excerptPieces } from '#shared/browse/excerpt';
import { readLexicon } from '#shared/formats/lexicon/read-lexicon';
import { foldLexicon } from '#shared/lexicon/editing/fold';
import { entriesToMatch } from '#shared/lexicon/matching/entries-to-match';
import { memoryFile } from '../formats/memory-file';
import { testEngine } from '../open-texts';

const { call, corpusOf } = testEngine();
const applied = (texts, terms, language = 'en') => ({
  corpus: corpusOf(texts, language),
  entries: terms.map((term) => (typeof term === 'string' ? { term } : term)),
});

/** Each hit as its text, followed by its term if that is spelled otherwise. */
async function hitsIn(text, terms, language = 'en') {
  const { content } = await call('tagDocuments', {
    ...applied([text], terms, language),
    format: 'jsonl',
    unmatched: true,
  });
  return JSON.parse(content)
    .matches.map(({ match, term }) => (match === term ? match : `${match}=${term}`))
    .join(', ');
}
const inFile = async (name, text) => entriesToMatch((await readLexicon(memoryFile(name, text))).entries);

it.each([
  ['inflections of a base form', 'It blew, is blowing, blows', ['blow'], 'blew=blow, blowing=blow, blows=blow'],
  ['an inflected entry only as itself', 'right rights', ['rights'], 'rights'],
  ['the entry that is spelled like the text', 'arms arm armed', ['arm', 'arms'], 'arms, arm, armed=arm'],
  ['a form for its own verb', 'hoping hopping', ['hop', 'hope'], 'hoping=hope, hopping=hop'],
  ['all forms', 'right rights', [{ term: 'rights', forms: 'all' }], 'right=rights, rights'],
  ['only what is written', 'Gust gusts', [{ term: 'gust', forms: 'written' }], 'Gust=gust'],
  ['an acronym and its plural', 'LED led LEDs Led LEDS', ['LED'], 'LED, LEDs=LED'],
  ['an acronym in a phrase', 'UN Forces, un forces', ['UN force'], 'UN Forces=UN force'],
  ['an acronym in any case', 'LED led', [{ term: 'LED', letterCase: 'any' }], 'LED, led=LED'],
  ['a name with a digit in any case', 'Il-6', ['IL-6'], 'Il-6=IL-6'],
  ['exact case', 'Bills bill BILL', [{ term: 'Bill', letterCase: 'exact' }], 'Bills=Bill'],
  [
    'a suggestion in any case, unless it is a stop word',
    'Nato IT it',
    ['NATO', 'IT'].map((term) => ({ term, forms: 'all' })),
    'Nato=NATO, IT',
  ],
  [
    'parts of a compound',
    'Windmills mills',
    ['wind', 'mill'].map((term) => ({ term, extent: 'inside' })),
    'Wind=wind, mill, mills=mill',
  ],
  [
    'no part inside an exception',
    'window windmill',
    [{ term: 'wind', extent: 'inside', exceptions: ['window'] }],
    'wind',
  ],
  [
    'stars at either end',
    'sawmill pro-wind pro wind unwinding',
    ['*mill', 'pro-*', '*windi*'],
    'sawmill=*mill, pro-wind=pro-*, unwinding=*windi*',
  ],
  ['a word before a hyphen', 'gas-fired, he fired', ['*-fired'], 'gas-fired=*-fired'],
  ['marks only where they touch', 'ok ;) but (so; ) not', [';)'], ';)'],
  [
    'the words of hashtags',
    '#WindFarm #windfarm #NoSolarTax',
    ['wind farm', 'solar', 'tax'],
    '#WindFarm=wind farm, #windfarm=wind farm, Solar=solar, Tax=tax',
  ],
  ['no dropped form', 'Lefts left leaves', [{ term: 'leave', droppedForms: ['Left'] }], 'leaves=leave'],
  ['a handle only as itself', 'Ask @mill @windmill', ['@mill', '*mill'], '@mill'],
])('takes %s', async (_, text, terms, expected) => expect(await hitsIn(text, terms)).toBe(expected));

it('finds a term of an unspaced script however its neighbours are cut', async () => {
  expect(await hitsIn('风力发电机很好用，不好用吗', ['发电', '好用'], 'zh')).toBe('发电, 好用, 好用');
  expect(await hitsIn('中国人民', [{ term: '国人', extent: 'word' }], 'zh')).toBe('');
});

describe('a file', () => {
  const text = 'Who ran? The right gusts.';

  it('of LIWC matches as written, in any case', async () => {
    const entries = await inFile('a.dic', '%\n1\tA\n%\nWHO\t1\nrun*\t1\ngust\t1\nrig*\t1\n');
    expect(await hitsIn(text, entries)).toBe('Who=WHO, right=rig*');
  });

  it('in capitals throughout has no acronyms', async () => {
    expect(await hitsIn(text, await inFile('a.txt', 'WHO\nRUN\nGALE\nHAIL'))).toBe('Who=WHO, ran=RUN');
    expect(await hitsIn(text, await inFile('a.txt', 'WHO\nrun\ngale\nhail'))).toBe('ran=run');
  });

  it.each([
    ['a.json', '{"format": "lexloom-lexicon", "version": 1, "terms": [{"term": "rights"}, {"term": "WHO"}]}'],
    ['a.csv', 'term,status,variants,category_colors\nrights,accepted,,\nWHO,accepted,,\n'],
  ])('of version 1 keeps all its forms: %s', async (name, content) => {
    expect(await hitsIn(text, await inFile(name, content))).toBe('Who=WHO, right=rights');
  });

  it('is refused where it names no way of matching', () =>
    expect(inFile('a.csv', 'term,match_forms\ngust,some\n')).rejects.toThrow('line 2: match_forms is "some"'));
});

it('decisions of version 1 keep all their forms, also through later edits', async () => {
  const decide = (time, decisions) => ({ id: `${time}`, time, author: '', type: 'decide', decisions });
  const { entries } = foldLexicon([
    decide(1, [{ term: 'rights', status: 'accepted' }]),
    decide(2, [{ term: 'rights', status: 'seed', note: 'In law' }]),
  ]);
  expect(await hitsIn('RIGHT rights', entriesToMatch(entries.values()))).toBe('RIGHT=rights, rights');
});

describe('the screens', () => {
  const lexicon = applied(
    ['A gale, Gales and a g4le hit the gale force mark.', 'The right side.'],
    [
      { term: 'gale', variants: ['g4le'] },
      'gale force',
      'rights',
      { term: 'side', droppedForms: ['side'] },
      'www.example.org',
      'wom*n',
    ],
  );

  it('count a term alike', async () => {
    const sought = { ...lexicon, term: 'gale' };
    const { terms } = await call('matchReport', lexicon);
    const forms = ['gale', 'Gales', 'g4le'].map((term) => ({ term, count: 1 }));
    expect(terms[0]).toMatchObject({ term: 'gale', hits: 3 });
    expect(await call('concordance', { ...sought, limit: 9, order: 'varied' })).toMatchObject({ total: 3 });
    expect(await call('entryForms', sought)).toEqual({ hits: 3, forms });
    expect((await call('termUsage', sought)).forms).toEqual(forms);
  });

  it('say why a term never matches', async () => {
    const { terms } = await call('matchReport', lexicon);
    expect(Object.fromEntries(terms.slice(2).map(({ term, silence }) => [term, silence]))).toEqual({
      rights: 'otherForms',
      side: 'dropped',
      'wom*n': 'innerStar',
      'www.example.org': 'link',
    });
  });

  it('mark every hit in a line and in its document', async () => {
    const { documents } = await call('matchingDocuments', { ...lexicon, limit: 1 });
    const marked = excerptPieces(excerpt(documents[0].first, 100)).filter(({ mark }) => mark);
    expect(marked.map(({ text }) => text)).toEqual(['gale', 'Gales', 'g4le', 'gale force']);
    expect([...(await call('readDocument', { ...lexicon, document: 0 })).starts]).toEqual([2, 8, 20, 33]);
  });

  it('put the term that was searched for first', async () => {
    const corpus = corpusOf(
      [...Array(9).fill('The turbine has a gearbox and a gearshift.'), 'Soup needs no gear.', 'Cooks like gear.'],
      'en',
    );
    const request = { corpus, seeds: ['turbine'], method: 'frequency', limit: 2, filter: { search: 'Gear' } };
    expect((await call('expand', request)).suggestions.map(({ term }) => term)).toEqual([
      'gear',
      expect.stringMatching(/^gear./),
    ]);
  });
});
