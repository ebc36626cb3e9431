import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blockStarts, textPiecesOf } from '#shared/browse/text-blocks';
import { testEngine } from '../open-texts';

const { call, corpusOf } = testEngine();
const usage = (texts, term) => call('termUsage', { corpus: corpusOf(texts, 'en'), term });
const lines = async (texts, limit) =>
  (await call('concordance', { corpus: corpusOf(texts, 'en'), term: 'rotor', limit, order: 'varied' })).hits;

describe('varied lines', () => {
  test('put a full sentence before captions and headings', async () => {
    const texts = [
      'Figure 3.2 Rotor speed',
      'THE ROTOR',
      'The wind turns the rotor on top of the tower.',
      'rotor = 2 * x',
    ];
    expect((await lines(texts, 4))[0].id).toBe('d3');
  });

  test('give each document a turn before a long one gets a second', async () => {
    const sentence = (thing) => `The crew moved the rotor to the ${thing} after the storm.`;
    const long = 'dock barn field yard road ship truck shed hill port gate quay'.split(' ').map(sentence).join(' ');
    const hits = await lines([long, sentence('beach'), sentence('town')], 3);
    expect(hits.map(({ id }) => id).sort()).toEqual(['d1', 'd2', 'd3']);
  });
});

describe('how a term is used', () => {
  test('counts its inflections, in any case, and its disguises', async () => {
    const { forms, spellings } = await usage(['Storms and storms', 'a storm', 'more storms', 'a st0rm'], 'storm');
    expect(forms).toEqual([
      { term: 'storms', count: 3 },
      { term: 'storm', count: 1 },
    ]);
    expect(spellings).toEqual([{ term: 'st0rm', count: 1 }]);
  });

  test('ranks a faithful companion above a word that is everywhere, and stays within the passage', async () => {
    const texts = [
      'big rotor hub',
      'the big rotor hub',
      'big rotor',
      'soup',
      'rotor',
      'soup',
      ...Array(20).fill('big day'),
    ];
    expect((await usage(texts, 'rotor')).collocates).toEqual([
      { term: 'hub', count: 2 },
      { term: 'big', count: 3 },
    ]);
  });

  test('is laid out by month, with empty months and without undated documents', async () => {
    const texts = [
      { text: 'flood after flood', date: '2024-02-10' },
      { text: 'a flood', date: '2023-11-30' },
      { text: 'dry', date: '2023-12-01' },
      'flood',
    ];
    expect((await usage(texts, 'flood')).timeline).toEqual([
      { label: '2023-11', uses: 1, size: 2 },
      { label: '2023-12', uses: 0, size: 1 },
      { label: '2024-01', uses: 0, size: 0 },
      { label: '2024-02', uses: 2, size: 3 },
    ]);
  });

  test.each([
    ['2024-02-28', '2024-03-01', ['2024-02-28', '2024-03-01', 3]],
    ['1901-01-01', '2024-03-01', ['1900–1904', '2020–2024', 25]],
    ['2024-03-01', '2024-03-01', [undefined, undefined, 0]],
  ])('from %s to %s has fitting periods', async (first, last, expected) => {
    const { timeline } = await usage(
      [first, last].map((date) => ({ text: 'flood', date })),
      'flood',
    );
    expect([timeline.at(0)?.label, timeline.at(-1)?.label, timeline.length]).toEqual(expected);
  });
});

describe('a whole document', () => {
  test('has its own matches marked, and knows which one a hit is', async () => {
    const corpus = corpusOf(['flood', '🌊🌊🌊🌊🌊🌊🌊🌊 Floods, 🌊 flood and flood', 'flood'], 'en');
    const { hits } = await call('concordance', { corpus, term: 'flood', limit: 9, order: 'corpus' });
    const opened = await call('readDocument', {
      corpus,
      term: 'flood',
      document: hits[2].document,
      start: hits[2].start,
    });
    expect([opened.id, opened.current]).toEqual(['d2', 1]);
    expect(textPiecesOf(opened, 16, opened.text.length).map(({ text }) => text)).toEqual([
      ' ',
      'Floods',
      ', 🌊 ',
      'flood',
      ' and ',
      'flood',
      '',
    ]);
    await expect(call('readDocument', { corpus, document: 3 })).rejects.toThrow('no longer has');
  });

  test('is cut into short blocks that cover it and split no character', () => {
    const run = fc.tuple(fc.constantFrom('a', '🌊', ' ', '\n', 'word. '), fc.nat(2000));
    fc.assert(
      fc.property(fc.array(run, { maxLength: 6 }), (runs) => {
        const text = runs.map(([piece, times]) => piece.repeat(times)).join('');
        const starts = [...blockStarts(text)];
        const blocks = starts.slice(1).map((end, i) => text.slice(starts[i], end));
        expect(blocks.join('')).toBe(text);
        expect(blocks.every((block) => block.length <= 1501 && block.isWellFormed())).toBe(true);
      }),
      { seed: 1 },
    );
  });
});
