import { expect, test } from 'vitest';
import { LIKENESSES, SeenTexts } from '../../electron/sources/duplicates';

const alike = (a, b) => LIKENESSES.duplicates({ text: a }) === LIKENESSES.duplicates({ text: b });

test.each([
  ['Flood alert today', 'RT @news: Flood alert today'],
  ['Flood alert today', '"rt @a: RT @b Flood alert today'],
  ['@a Flood alert http://t.co/1', '@b flood\n ALERT https://t.co/2'],
  ['ارتفع سعر النفط', 'RT @a: ارتفع  سعر النفط'],
])('%j is repeated by %j', (a, b) => {
  expect(alike(a, b)).toBe(true);
});

test.each([
  ['Flood alert 1', 'Flood alert 2'],
  ['Flood alert', 'So true RT @a: Flood alert'],
  ['http://t.co/1', 'http://t.co/2'],
  ['Write to a@one.org', 'Write to a@two.org'],
  ['Good 😀', 'Good 😡'],
])('%j differs from %j', (a, b) => {
  expect(alike(a, b)).toBe(false);
});

test('texts are remembered as the table grows', () => {
  const seen = new SeenTexts();
  const texts = Array.from({ length: 5000 }, (_, i) => `text ${i}`);
  expect(texts.filter((text) => seen.add(text))).toHaveLength(5000);
  expect(texts.filter((text) => seen.add(text))).toHaveLength(0);
  expect([seen.has('text 7'), seen.has('other')]).toEqual([true, false]);
});
