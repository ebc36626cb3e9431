import { describe, expect, test } from 'vitest';
import { studyCandidates, writeKeyphraseCsv, writeKeyphraseLines } from '#shared/formats/keyphrases';
import { foldReview, phrasesWith } from '#shared/keyphrases/review/decisions';
import { coveredPieces, isGold, phraseRows, phraseSpellingsOf } from '#shared/keyphrases/review/rows';
import { selectedPhrase } from '#shared/keyphrases/review/selection';
import { testEngine } from '../open-texts';

const { call, store, corpusOf } = testEngine();
const TURBINES = {
  id: 'a',
  title: 'Wind turbines',
  text: 'A wind turbine blade bends in the storm.',
  keyphrases: ['wind turbine', 'Wind Turbines', 'fatigue'],
};
const SOUP = { id: 'a', text: 'Onion soup needs butter.', keyphrases: ['onion soup'] };
const corpus = corpusOf([TURBINES, SOUP], 'en');
const place = async (document, ...keyphrases) =>
  (await call('placePhrases', { corpus, gold: [{ document, keyphrases }] }))[0];

describe('documents', () => {
  test('bring their own keyphrases, each once', async () => {
    const [read] = await call('readDocuments', { corpus, documents: [0] });
    expect(read).toMatchObject({ text: `Wind turbines\n\n${TURBINES.text}`, own: ['wind turbine', 'fatigue'] });
    await expect(call('readDocuments', { corpus, documents: [2] })).rejects.toThrow('no longer');
  });

  test('are found again after the sources change, by fingerprint or content', async () => {
    const [turbines, soup] = await call('readDocuments', { corpus, documents: [0, 1] });
    const changed = { sources: [store(['Bread rises.', 'Rain falls.']), store([TURBINES])], language: 'en' };
    const locate = (wanted) => call('locateDocuments', { corpus: changed, wanted });
    expect(await locate([soup.fingerprint, turbines.fingerprint])).toEqual([{ document: 2, wanted: 1 }]);
    expect(await locate([TURBINES])).toEqual([{ document: 2, wanted: 0 }]);
  });
});

describe('phrases', () => {
  test('are placed in any inflection, in their own document only', async () => {
    const [turbine, inThe, soup] = await place(0, 'WIND TURBINE', 'in the storm', 'soup');
    expect([[...turbine.starts], [...turbine.ends], turbine.candidate]).toEqual([[0, 17], [13, 29], true]);
    expect([inThe.starts.length, inThe.candidate, soup.starts.length]).toEqual([1, false, 0]);
  });

  test('that overlap cut the text into pieces', async () => {
    const pieces = coveredPieces(await place(0, 'wind turbine', 'turbine blade'), 15, 41);
    expect(pieces.map(({ start, end, phrases }) => [start, end, phrases.length])).toEqual([
      [15, 17, 0],
      [17, 22, 1],
      [22, 29, 2],
      [29, 35, 1],
      [35, 41, 0],
    ]);
  });

  test('keep their decision when another method spells them otherwise', async () => {
    const rows = phraseRows(await place(0, 'fatigue', 'storm', 'blade', 'Blades', 'bends'), {
      ranked: [
        { phrase: 'blade', score: 2 },
        { phrase: 'storm', score: 1 },
      ],
      own: ['fatigue'],
      verdicts: new Map([['Blades', 'rejected']]),
    });
    expect(rows.map(({ phrase, rank, own, verdict }) => [phrase, rank, own, verdict])).toEqual([
      ['Blades', 1, false, 'rejected'],
      ['storm', 2, false, undefined],
      ['fatigue', undefined, true, undefined],
    ]);
  });

  test('go by the latest decision on any of their spellings', async () => {
    const log = [
      ['STORM', 'accepted'],
      ['storms', 'accepted'],
      ['STORM', 'rejected'],
      ['Fatigue', 'rejected'],
    ].map(([phrase, verdict], time) => ({ id: `${time}`, time, type: 'decide', fingerprint: 1, phrase, verdict }));
    const proposals = { ranked: [], own: ['fatigue', 'storms', 'blade'], verdicts: foldReview(log).documents.get(1) };
    const rows = phraseRows(await place(0, ...phraseSpellingsOf(proposals)), proposals);
    expect(rows.filter(isGold).map(({ phrase }) => phrase)).toEqual(['blade']);
  });

  test('that only a method chose are not sent to be rated if they are part of a handle', async () => {
    const posts = corpusOf(['Ask u/quillon about the rotor.'], 'en');
    const [post] = await call('readDocuments', { corpus: posts, documents: [0] });
    const gold = [{ document: 0, keyphrases: ['quillon', 'rotor'] }];
    const [placed] = await call('placePhrases', { corpus: posts, gold });
    const { items } = studyCandidates(
      [{ ...post, phrases: placed.map((each, i) => ({ ...each, rank: i + 1 })) }],
      '',
      'm',
    );
    expect(items).toMatchObject([{ term: 'rotor', ranks: { m: 2 } }]);
  });

  test('are selected as whole words', () => {
    expect(selectedPhrase('the (wind\nturbine), it', 7, 12)).toBe('wind turbine');
    expect(selectedPhrase('the (wind turbine), it', 3, 20)).toBe('wind turbine');
    expect(selectedPhrase('طاقة الرياح نظيفة', 2, 7)).toBe('طاقة الرياح');
    expect(selectedPhrase('word '.repeat(100), 0, 400)).toBe('');
  });
});

test('undo brings back the earlier decision, and a new decision ends redo', () => {
  const decide = (phrase, verdict) => ({ type: 'decide', fingerprint: 1, phrase, verdict });
  const log = [decide('x', 'accepted'), decide('x', 'rejected'), { type: 'undo', target: '1' }];
  const after = (...more) => foldReview([...log, ...more].map((event, time) => ({ id: `${time}`, time, ...event })));
  const accepted = (review) => phrasesWith(review.documents.get(1), 'accepted');
  expect(accepted(after())).toEqual(['x']);
  expect(accepted(after({ type: 'redo', target: '1' }))).toEqual([]);
  expect(accepted(after(decide('z', 'accepted')))).toEqual(['x', 'z']);
  expect(after(decide('z', 'accepted')).undone).toEqual([]);
});

test('a study and the files get the text without its title, and ids that differ', async () => {
  const [turbines, soup] = await call('readDocuments', { corpus, documents: [0, 1] });
  const gathered = [
    { ...turbines, phrases: await place(0, 'wind turbine') },
    { ...soup, phrases: [{ ...(await place(1, '=bread'))[0], rank: 1, score: 0.5 }] },
  ];
  expect(studyCandidates(gathered, 'Test').items.map(({ keyphrase }) => keyphrase)).toEqual([
    { documentId: 'a', marks: [[2, 14]], present: true, candidate: true },
    { documentId: 'a (2)', marks: [], present: false, candidate: false },
  ]);
  expect(JSON.parse(writeKeyphraseLines(gathered).split('\n')[0])).toEqual({
    ...TURBINES,
    keyphrases: ['wind turbine'],
  });
  expect(writeKeyphraseCsv(gathered)).toContain("a,Wind turbines,wind turbine,2,,\r\na (2),,'=bread,0,1,0.5");
});

test('statistics count words, and present and absent keyphrases', async () => {
  const figures = await call('datasetStatistics', { corpus });
  expect(Object.fromEntries(figures.map(({ name, value }) => [name, value]))).toMatchObject({
    Documents: 2,
    Words: 14,
    Vocabulary: 12,
    Keyphrases: 3,
    'Absent keyphrases': 1,
    'Present, %': 200 / 3,
    'Words per document, maximum': 10,
    'Keyphrases per document, median': 1.5,
  });
  await expect(call('datasetStatistics', { corpus: corpusOf(['No gold here.'], 'en') })).rejects.toThrow('No document');
});
