import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyseBatch } from '#shared/corpus/indexing/analyse-batch';
import { Tag } from '#shared/text/tags';
import { Kind, tokenize } from '#shared/text/tokenize';

function tokensOf(text) {
  const tokens = [];
  tokenize(text, (token, start, kind) => tokens.push({ token, start, kind }));
  return tokens;
}
const split = (text) => tokensOf(text).map(({ token }) => token);

const PIECES = [
  ...['wind', "don't", "it's", "can't", "o'clock", 'gonna', 'cannot', "l'é", 'U.S.', 'C++', 'Dvořák', 'ﬁn', 'مُعَلِّم'],
  ...[
    '风力发电',
    'พลังงานลม',
    '🌊',
    '👍🏽',
    '🇳🇱',
    '#tag',
    '@name',
    'https://a.example/b',
    '3.14',
    '&amp;',
    '&#39;',
    '&#127754;',
    "we'd",
    "x's",
  ],
  ...[
    ' ',
    ' ',
    ' ',
    '\n',
    '\r\n',
    '\n\n',
    '-',
    "'",
    '.',
    ',',
    '"',
    '(',
    ')',
    ':',
    ';',
    '!',
    '\u00ad',
    '\u200d',
    '\ud83c',
  ],
];
const anyText = fc
  .array(
    fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...PIECES) },
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.string(),
    ),
    {
      maxLength: 30,
      size: 'max',
    },
  )
  .map((pieces) => pieces.join(''));

test.each([
  ["Dvořák's C++ in the U.S. don't", ["Dvořák's", 'C++', 'in', 'the', 'U.S.', "don't"]],
  ['wind-turbine - blade', ['wind', 'turbine', '-', 'blade']],
  ['classi\u00adﬁcation', ['classi\u00adﬁcation']],
  ['مُعَلِّم، تقرير 2024', ['مُعَلِّم', '،', 'تقرير', '2024']],
  ["L’énergie qu'il aime aujourd'hui", ['L’', 'énergie', "qu'", 'il', 'aime', "aujourd'hui"]],
  ['🌊🌊👍🏽👩‍🔬🇳🇱', ['🌊', '🌊', '👍🏽', '👩‍🔬', '🇳🇱']],
  ['Q&A on ASP.NET v2.1, 24/7.Then', ['Q&A', 'on', 'ASP.NET', 'v2.1', ',', '24/7', '.', 'Then']],
  ["'cats' and dogs' toys", ["'", 'cats', "'", 'and', "dogs'", 'toys']],
  ['tea &amp;amp; caf&eacute; &nosuch;', ['tea', '&amp;amp;', 'caf&eacute;', '&', 'nosuch', ';']],
  ['$ONE$TWO CO₂ m² note¹', ['$', 'ONE', '$', 'TWO', 'CO₂', 'm²', 'note', '¹']],
  ['中国的能源', ['中国', '的', '能源']],
])('%s', (text, expected) => {
  expect(split(text)).toEqual(expected);
});

test.each([
  ['#flood2024', Kind.hashtag],
  ['@name', Kind.handle],
  ['https://a.example/b?c=d', Kind.link],
  ['1,250.5', Kind.number],
  ['fl00d', Kind.word],
  ['&amp;', Kind.punctuation],
  ['&#127754;', Kind.emoji],
  ['ـ', Kind.punctuation],
])('%s is one token of its kind', (token, kind) => {
  expect(tokensOf(token)).toEqual([{ token, start: 0, kind }]);
});

test('digits inside Chinese text are a number', () => {
  expect(tokensOf('在2024年')[1]).toEqual({ token: '2024', start: 1, kind: Kind.number });
});

test('a long Thai sentence is not cut inside a word', () => {
  expect(new Set(split('ไฟฟ้าราคา'.repeat(40)))).toEqual(new Set(['ไฟฟ้า', 'ราคา']));
});

test.each(['a', '7', 'a.', '#', 'a@', '风', '\u0301a'])('a megabyte of %j without a space is short tokens', (unit) => {
  const text = unit.repeat(1_000_000 / Buffer.byteLength(unit));
  let longest = 0;
  let end = 0;
  tokenize(text, (token, start) => ([longest, end] = [Math.max(longest, token.length), start + token.length]));
  expect(longest).toBeLessThan(500);
  expect(end).toBe(text.length);
});

test('tokens slice back from their offsets, in order, and no letter or digit lies between them', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      let end = 0;
      for (const { token, start } of [...tokensOf(text), { token: '', start: text.length }]) {
        expect(start).toBeGreaterThanOrEqual(end);
        expect(text.slice(end, start)).not.toMatch(/[\p{L}\p{N}]/u);
        end = start + token.length;
        expect(text.slice(start, end)).toBe(token);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('whatever comes before a sentence, its tags stay with their tokens', async () => {
  await fc.assert(
    fc.asyncProperty(anyText, async (text) => {
      const { tags } = await analyseBatch({ texts: [text, 'We saw the tall tower'], language: 'en', extra: 'tags' });
      expect([...tags.slice(-4)]).toEqual([Tag.verb, Tag.determiner, Tag.adjective, Tag.noun]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
