import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitClitics } from '#shared/text/arabic/segmenter';
import { loadLanguage } from '#shared/text/load-language';
import { Tag } from '#shared/text/tags';
import { testEngine } from '../open-texts';

const arabic = await loadLanguage(testEngine().host, 'ar');
function segmented(word) {
  const reading = arabic.segment(word);
  return reading ? splitClitics(word, reading).join('+') : word;
}

test.each([
  'و+الكتاب',
  'ب+المدرسة',
  'ل+لطلاب',
  'سيارت+ها',
  'و+س+يكتب',
  'ف+هو',
  'علي+هم',
  'ل+ه',
  'ب+استخدام',
  // These only start or end like a clitic.
  'وزير',
  'بغداد',
  'لندن',
  'كتاب',
  'مياه',
  'عربي',
  'التزام',
  // Vowel marks stay where they were.
  'وَ+كِتَابُ+هُ',
])('segments %s', (expected) => {
  expect(segmented(expected.replaceAll('+', ''))).toBe(expected);
});

test('segmenting adds plus signs and changes nothing else', () => {
  const word = fc.string({ unit: fc.constantFrom(...'الوفبكسمهنيةىأؤتـَِّﻻx'), minLength: 1, maxLength: 9 });
  fc.assert(
    fc.property(word, (text) => segmented(text).replaceAll('+', '') === text),
    { seed: 2, numRuns: 2000 },
  );
});

test('a noun has one key with any clitics, and another than its look-alikes', () => {
  expect(new Set(['سيارة', 'السيارة', 'وبالسيارة', 'للسيارة', 'سيارته', 'سياره'].map(arabic.key)).size).toBe(1);
  expect(arabic.key('وجود')).not.toBe(arabic.key('جود'));
  expect(arabic.isStopWord('الأم')).toBe(false);
});

test('tells verbs from nouns', () => {
  expect(['سيذهبون', 'وقالت', 'الحكومة', 'مدرستهم'].map(arabic.tagOf)).toEqual([
    Tag.verb,
    Tag.verb,
    Tag.noun,
    Tag.noun,
  ]);
});
