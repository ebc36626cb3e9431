import { describe, expect, test } from 'vitest';
import { testEngine } from '../open-texts';

const { call, corpusOf } = testEngine();

async function hits(corpus, term) {
  const found = await call('concordance', { corpus, term, limit: 20, order: 'corpus' });
  return found.hits.map(({ match }) => match);
}
async function suggested(corpus, seed) {
  const { suggestions } = await call('expand', { corpus, seeds: [seed], limit: 200 });
  return suggestions.map(({ term }) => term);
}
async function keyphrases(corpus) {
  const { documents } = await call('extractKeyphrases', { corpus, from: 0, count: 10, limit: 10 });
  return documents.map((document) => document.keyphrases.map(({ phrase }) => phrase));
}

test.each([
  ['sea level', '#SeaLevel #sea_levels #sealevel #SeaLevelRise #level', '#SeaLevel #sea_levels #sealevel SeaLevel'],
  ['level', 'a level of #SeaLevel, not #levelheaded', 'level Level'],
  ['#sealevel', 'the #SeaLevel is a sea level', '#SeaLevel'],
  ['Euro 2024', 'at #EURO2024', '#EURO2024'],
  ['M&S', 'M&amp;S or M&S, not M or S', 'M&amp;S M&S'],
  ["can't", 'I can&#39;t, you can´t', 'can&#39;t can´t'],
  ['café', 'a caf&eacute;&nbsp;nearby', 'caf&eacute;'],
  ['AIDS', 'HIV/AIDS care', 'AIDS'],
  ['harbour', 'har\u200bbour and harbour² fees', 'har\u200bbour harbour'],
  ['@port', 'ask @Port or @porter', '@Port'],
  ['who', 'The WHO knows who pays', 'WHO who'],
])('%s is found in "%s"', async (term, text, expected) => {
  expect((await hits(corpusOf([text], 'en'), term)).join(' ')).toBe(expected);
});

describe('names', () => {
  const NAMES = ['HbA1c', 'TNF-α', 'GLP-1', '5-HT', 'P&L', 'Vue.js', 'UDP/IP', 'Bose–Einstein', '24/7'];
  const FRAGMENTS = ['TNF', 'α', 'GLP', 'HT', 'P', 'L', 'Vue', 'js', 'UDP', 'IP', 'Bose', 'Einstein'];
  const texts = NAMES.map((name) => `The clinic studied ${name} in May. A report on ${name} was sent to the clinic.`);

  test('are suggested whole', async () => {
    const terms = await suggested(corpusOf(texts, 'en'), 'clinic');
    expect(terms).toEqual(expect.arrayContaining(NAMES));
    expect(terms.filter((term) => term.split(' ').some((word) => FRAGMENTS.includes(word)))).toEqual([]);
  });

  test('are whole in keyphrases', async () => {
    const found = await keyphrases(corpusOf(texts, 'en'));
    expect(NAMES.filter((name, i) => !found[i].some((phrase) => phrase.includes(name)))).toEqual([]);
    expect(found.flat().filter((phrase) => phrase.split(' ').some((word) => FRAGMENTS.includes(word)))).toEqual([]);
  });

  test.each([
    ['Stage 3 cancer is treatable. We followed nurses with stage 3 cancer.', 'stage 3 cancer', 'stage'],
    [
      'Left atrial appendage closure is safe. We compare left atrial appendage closure with drugs.',
      'left atrial appendage closure',
      'left',
    ],
    ['Hospitals spend on IT. Their IT is old, and it fails.', 'it', 'their'],
  ])('"%s" has the keyphrase %s', async (text, whole, fragment) => {
    const [found] = await keyphrases(corpusOf([text], 'en'));
    expect(found.map((phrase) => phrase.toLowerCase())).toContain(whole);
    expect(found.map((phrase) => phrase.toLowerCase())).not.toContain(fragment);
  });

  test('capitals for stress make no acronym', async () => {
    const corpus = corpusOf(['The ferry is NOT late', 'WHO SAID THE FERRY SANK', 'the ferry left'], 'en');
    expect((await suggested(corpus, 'ferry')).filter((term) => /NOT|WHO|THE/.test(term))).toEqual([]);
  });
});

describe('a corpus in several languages', () => {
  const ENGLISH = [
    'The harbours of the north are full, and the ships that wait there have been at anchor for a week. The crane is idle.',
    'A harbour needs a crane if it is to unload the ships, and the crane needs a driver who can work at night as well.',
    'When the storm came, all of the ships ran for the harbour, where the crane had already been tied down by the crew.',
  ];
  const DUTCH = [
    'De havens in het noorden zijn vol, en de schepen die daar wachten liggen al een week voor anker omdat er niet wordt gewerkt.',
    'Een haven heeft een kraan nodig om de schepen te lossen, en die kraan moet ook in de nacht door iemand worden bediend.',
  ];
  const ARABIC = [
    'وصلت السفينة إلى الميناء في الصباح، وقال مدير الميناء إن الرافعة سوف تعمل حتى المساء بعد أن توقفت أمس.',
  ];
  const texts = [...DUTCH, ...ARABIC, ...ENGLISH];
  const corpus = corpusOf(texts);

  test.each([[texts], [texts.toReversed()]])('has the same languages in any order', async (ordered) => {
    expect((await call('describeCorpus', { corpus: corpusOf(ordered) })).languages).toEqual([
      { code: 'en', documents: 3 },
      { code: 'nl', documents: 2 },
      { code: 'ar', documents: 1 },
    ]);
  });

  test('finds a term by the rules of each document', async () => {
    expect(await hits(corpus, 'harbour')).toEqual(['harbours', 'harbour', 'harbour']);
    expect(await hits(corpus, 'haven')).toEqual(['havens', 'haven']);
    expect(await hits(corpus, 'ميناء')).toEqual(['الميناء', 'الميناء']);
  });

  test.each([
    ['harbour', 'crane'],
    ['haven', 'kraan'],
    ['ميناء', 'الرافعة'],
  ])('suggests for %s the word %s, and no stop word of any language', async (seed, companion) => {
    const terms = await suggested(corpus, seed);
    expect(terms).toContain(companion);
    expect(terms.filter((term) => /^(?:the|de|een|في|إلى)(?: |$)/i.test(term))).toEqual([]);
  });

  test('gives each document the keyphrases that it has among its own language', async () => {
    expect((await keyphrases(corpus))[2]).toEqual((await keyphrases(corpusOf(ARABIC)))[0]);
  });

  test('reads a source that is too short to tell as the rest', async () => {
    const sources = [...corpusOf(['Nieuwe havens']).sources, ...corpusOf(DUTCH).sources];
    expect((await call('describeCorpus', { corpus: { sources } })).languages).toEqual([{ code: 'nl', documents: 3 }]);
  });

  test('is read in one language if that is chosen', async () => {
    const { languages } = await call('describeCorpus', { corpus: corpusOf(texts, 'nl') });
    expect(languages).toEqual([{ code: 'nl', documents: 6 }]);
  });
});
