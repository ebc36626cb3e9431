import { expect, it } from 'vitest';
import * as edits from '#shared/lexicon/editing/edits';
import { swapSeed, unseed } from '#shared/lexicon/editing/seeds';
import { typedNumber } from '../../../renderer/ui/typed-number';
import { curator, mark } from './curator';

const { addNewVariants, addToCategory, addVariants, bringBack, removeCategory, setNote } = edits;

it.each([
  ['ROTOR', 'as a seed'],
  ['soup', 'as a rejected term'],
  ['mast', 'as an accepted term'],
  ['maast', 'as a variant of “mast”'],
])('refuses the typed variant %s, which another entry has', (typed, reason) => {
  const a = curator('A', mark('seed', 'rotor'), mark('rejected', 'soup'), mark('accepted', 'hub', 'mast'));
  a.take(addVariants('mast', ['maast']));
  expect(() => a.take(addNewVariants('hub', ['hubb', typed]))).toThrow(reason);
});

it('takes a new spelling, or one left for later, as a typed variant', () => {
  const a = curator('A', mark('accepted', 'hub'), mark('later', 'hubb'), addNewVariants('hub', ['hubb', 'h0b']));
  expect([a.terms(), a.entry('hub').variants]).toEqual([['hub'], ['hubb', 'h0b']]);
});

it('keeps a seed that is merged into an accepted term', () => {
  const a = curator('A', mark('seed', 'gray'), mark('accepted', 'grey'), addVariants('grey', ['gray']));
  expect(a.entry('grey')).toMatchObject({ status: 'seed', variants: ['gray'] });
});

it('removes no more from a seed than its being one', () => {
  const a = curator('A', mark('accepted', 'hub'), mark('seed', 'hub', 'mast', 'typo'), setNote('mast', 'tall'));
  a.take(unseed('hub'), unseed('mast'), unseed('typo'));
  expect([...a.state.entries.values()]).toMatchObject([
    { term: 'hub', status: 'accepted' },
    { term: 'mast', status: 'accepted', note: 'tall' },
  ]);
});

it('swaps a seed for a new word with its details, or for a known term', () => {
  const a = curator('A', mark('seed', 'rotr', 'hubb'), mark('accepted', 'hub'), setNote('rotr', 'spins'));
  a.take(swapSeed('rotr', 'rotor'), swapSeed('hubb', 'hub'));
  expect([...a.state.entries.values()]).toMatchObject([
    { term: 'rotor', status: 'seed', note: 'spins' },
    { term: 'hub', status: 'seed' },
  ]);
});

it('brings back a deleted entry without taking back later edits', () => {
  const a = curator('A', mark('accepted', 'hub'), addVariants('hub', ['hubb', 'h0b']), addToCategory(['hub'], 'Parts'));
  const deleted = [a.entry('hub')];
  a.take(mark(null, 'hub'), mark('rejected', 'h0b'), removeCategory('Parts'), bringBack(deleted));
  expect(a.entry('hub')).toMatchObject({ variants: ['hubb'], categories: [], time: 1000 });
  expect(a.entry('h0b').status).toBe('rejected');
  expect(() => a.take(bringBack(deleted))).toThrow('has “hub” again');
});

it.each([
  ['2,5', {}, 2.5],
  [' -0,125 ', {}, -0.125],
  ['٢٫٥', {}, 2.5],
  ['', {}, undefined],
  ['10', { min: 0, max: 10, whole: true }, 10],
])('reads the typed number “%s”', (typed, rule, value) => {
  expect(typedNumber(typed, rule)).toEqual({ value });
});

it.each([
  ['1,000', {}, 'Type 1000 or 1.000'],
  ['2,5', { whole: true }, 'a whole number'],
  ['', { required: true, min: 0, max: 10 }, 'from 0 to 10'],
  ['11', { max: 10 }, 'up to 10'],
  ['1e999', {}, 'a number'],
  ['high', {}, 'a number'],
])('refuses the typed number “%s”', (typed, rule, fault) => {
  expect(typedNumber(typed, rule)).toEqual({ fault: expect.stringContaining(fault) });
});
