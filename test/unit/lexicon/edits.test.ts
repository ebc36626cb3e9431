import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diffLexicons, restore } from '#shared/lexicon/editing/diff';
import * as edits from '#shared/lexicon/editing/edits';
import { filterEntries, sortEntries } from '#shared/lexicon/editing/find-entries';
import { foldLexicon } from '#shared/lexicon/editing/fold';
import { falsePositives, historyOf, mentions, statesAround } from '#shared/lexicon/editing/history';
import { curator, mark } from './curator';

const { addExceptions, addTerms, addToCategory, addVariants, rename, setNote, setWeight, splitVariant } = edits;

describe('editing', () => {
  it('adds typed terms once, in the spelling and category that the lexicon has', () => {
    const { state, terms, entry } = curator(
      'A',
      mark('seed', 'Rotor'),
      addToCategory([], 'Parts'),
      addTerms(['rotor', 'hub'], 'accepted', 'parts'),
    );
    expect(terms()).toEqual(['Rotor', 'hub']);
    expect(entry('Rotor')).toMatchObject({ status: 'seed', categories: ['Parts'] });
    expect([...state.categories.keys()]).toEqual(['Parts']);
  });

  it('keeps details through a new status, and the decider through new details', () => {
    const a = curator('A', mark('accepted', 'hub'), setWeight(['hub'], 0));
    expect(a.entry('hub')).toMatchObject({ weight: 0, time: 1000 });
    expect(a.take(mark('rejected', 'hub')).entry('hub')).toMatchObject({ weight: 0, time: 1002 });
  });

  it('renames with all details, promotes a variant, and refuses a name that is taken', () => {
    const a = curator('A', mark('accepted', 'rotr', 'hub'), setNote('rotr', 'spins'), addVariants('rotr', ['rotor']));
    expect(a.take(rename('rotr', ' rotor ')).entry('rotor')).toMatchObject({ note: 'spins', variants: ['rotr'] });
    expect(() => a.take(rename('rotor', 'HUB'))).toThrow('in the lexicon already');
  });

  it('merges entries with their details, and splits one off again', () => {
    const a = curator(
      'A',
      mark('accepted', 'grey', 'gray'),
      addToCategory(['gray'], 'Colours'),
      addVariants('gray', ['gr3y']),
      addExceptions('gray', ['Dorian Gray']),
      addVariants('grey', ['grey', 'gray']),
    );
    expect(a.terms()).toEqual(['grey']);
    expect(a.entry('grey')).toMatchObject({
      variants: ['gray', 'gr3y'],
      categories: ['Colours'],
      exceptions: ['Dorian Gray'],
    });
    expect(a.take(splitVariant('gray')).entry('gray')).toMatchObject({ variants: [], categories: ['Colours'] });
    expect(a.entry('grey').variants).toEqual(['gr3y']);
  });

  it('stores accepted disguises with the term that they hide', () => {
    const a = curator(
      'A',
      mark('seed', 'Silly'),
      edits.acceptDisguises([
        { term: 's1lly', spellingOf: 'silly' },
        { term: 'd4ft', spellingOf: 'daft' },
      ]),
    );
    expect(a.terms()).toEqual(['Silly', 'd4ft']);
    expect(a.entry('Silly')).toMatchObject({ status: 'seed', variants: ['s1lly'] });
  });

  it('joins two categories by renaming one, and keeps the terms of a deleted one', () => {
    const a = curator('A', addTerms(['hub'], 'accepted', 'Part'), addTerms(['hub', 'mast'], 'accepted', 'Parts'));
    const parts = a.state.categories.get('Parts');
    expect(a.state.categories.get('Part').color).not.toBe(parts.color);
    a.take(edits.renameCategory(a.state.categories.get('Part'), 'parts'));
    expect([[...a.state.categories.values()], a.entry('hub').categories]).toEqual([[parts], ['Parts']]);
    expect(a.take(edits.removeCategory('Parts')).entry('mast').categories).toEqual([]);
  });

  it('searches variants and notes, and sorts entries without a weight last', () => {
    const { state } = curator(
      'A',
      mark('accepted', 'a', 'b', 'مُعَلِّم'),
      setWeight(['b'], 2),
      setWeight(['مُعَلِّم'], -1),
      addVariants('b', ['Xy']),
      setNote('a', 'see xy'),
    );
    const all = [...state.entries.values()];
    const terms = (entries) => entries.map(({ term }) => term).join();
    expect(terms(filterEntries(all, { search: 'XY' }))).toBe('a,b');
    expect(terms(filterEntries(all, { search: 'معلم', trait: 'weighted' }))).toBe('مُعَلِّم');
    expect([true, false].map((down) => terms(sortEntries(all, 'weight', down)))).toEqual(['b,مُعَلِّم,a', 'مُعَلِّم,b,a']);
  });
});

describe('any run of edits', () => {
  const term = fc.constantFrom('a', 'b', 'c', 'd');
  const name = fc.constantFrom('X', 'Y');
  const step = fc.oneof(
    fc.tuple(fc.constantFrom('seed', 'accepted', 'rejected', 'later', null), term).map((given) => mark(...given)),
    fc.tuple(fc.array(term), fc.constant('accepted'), name).map((given) => addTerms(...given)),
    fc.tuple(term, fc.array(term, { maxLength: 2 })).map((given) => addVariants(...given)),
    fc.tuple(fc.array(term), fc.option(fc.nat(2))).map((given) => setWeight(...given)),
    term.map(splitVariant),
    name.map(edits.removeCategory),
  );
  const steps = fc.array(step, { maxLength: 15, size: 'max' });
  const check = (property) => fc.assert(fc.property(steps, steps, property), { seed: 1, numRuns: 300 });
  const same = { entries: [], categories: [] };

  it('leaves each spelling with one entry, and folds the same from an earlier state', () => {
    check((first, second) => {
      const a = curator('A', ...first);
      const earlier = a.state;
      const { state } = a.take(...second);
      const spellings = [...state.entries.values()].flatMap((entry) => [entry.term, ...entry.variants]);
      expect(new Set(spellings).size).toBe(spellings.length);
      expect(state.owners.size).toBe(spellings.length - state.entries.size);
      expect(foldLexicon(a.log, earlier)).toEqual(state);
    });
  });

  it('is taken back by a restore, which undo takes back in turn', () => {
    check((first, second) => {
      const a = curator('A', ...first);
      const version = a.state;
      const latest = a.take(...second).state;
      expect(diffLexicons(a.take(restore(version, 'Restored')).state, version)).toEqual(same);
      a.undo();
      expect(a.state.entries).toEqual(latest.entries);
    });
  });
});

it('undoes across a bulk edit from an earlier state as it does from nothing', () => {
  const many = Array.from({ length: 600 }, (_, i) => `term ${i}`);
  const a = curator('A', mark('seed', 'hub'), mark('accepted', ...many), mark(null, 'term 1'), mark('rejected', 'hub'));
  let state = a.state;
  for (const size of [600, 601, 1, 0]) {
    a.undo();
    state = foldLexicon(a.log, state);
    expect([state.entries.size, state]).toEqual([size, a.state]);
  }
});

describe('the history', () => {
  const a = curator('A', mark('accepted', 'hub', 'mast'), setWeight(['hub'], 2));
  a.add({ type: 'version', name: 'First' });
  a.add({ type: 'verdict', term: 'hub', match: 'x', wrong: true });
  a.undo();
  a.take(mark(null, 'mast'), mark('rejected', 'soup'));

  it('lists edits, undos and versions, and finds a term inside a bulk step', () => {
    expect(historyOf(a.log).map(({ text }) => text)).toEqual([
      'Rejected “soup”',
      'Removed “mast”',
      'Undid: Set the weight of “hub” to 2',
      'First',
      'Set the weight of “hub” to 2',
      'Accepted 2 terms',
    ]);
    expect(historyOf(a.log).filter((moment) => mentions(moment, 'MAST'))).toHaveLength(2);
  });

  it('keeps a version as it was named, though an edit before it is undone later', () => {
    const { entries } = diffLexicons(statesAround(a.log, 'A2').after, a.state);
    expect(entries.map(({ term, before, after, fields }) => [term, before?.status, after?.status, fields])).toEqual([
      ['hub', 'accepted', 'accepted', ['weight']],
      ['soup', undefined, 'rejected', []],
      ['mast', 'accepted', undefined, []],
    ]);
  });

  it('keeps the marks on matches', () => {
    expect(falsePositives(a.log)).toEqual(new Set(['x']));
  });
});
