import { expect, test } from 'vitest';
import { supplemented } from '#shared/evaluation/supplement';

test('a supplement judges only what the first set leaves unrated', () => {
  const first = { gold: ['rotor'], rated: ['soup'] };
  const second = { gold: ['Soup', 'blade'], rated: ['Soup', 'blade', 'rotor', 'bread'] };
  expect(supplemented(first, second)).toEqual({ gold: ['rotor', 'blade'], rated: ['soup', 'blade', 'bread'] });
});

test('a plain list leaves nothing unrated', () => {
  expect(supplemented({ gold: ['rotor'] }, { gold: ['blade'], rated: ['blade'] })).toEqual({ gold: ['rotor'] });
});

test('keyphrases are supplemented within each document', () => {
  const of = (document, keyphrases) => ({ document, keyphrases, rated: keyphrases });
  const first = { gold: [], documents: [of(0, ['rotor']), of(1, ['soup'])] };
  const second = { gold: [], documents: [of(1, ['bread']), of(2, ['choir'])] };
  expect(supplemented(first, second).documents).toEqual([of(0, ['rotor']), of(1, ['soup', 'bread'])]);
});
