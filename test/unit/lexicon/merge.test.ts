import { expect, it } from 'vitest';
import { addExceptions, addToCategory, addVariants, setNote, setWeight } from '#shared/lexicon/editing/edits';
import { lexiconOf } from '#shared/lexicon/editing/entry';
import { merge, planMerge } from '#shared/lexicon/editing/merge';
import { curator, mark } from './curator';

const planOf = (mine, theirs) => planMerge(mine.state, lexiconOf('Theirs', theirs.state));

it('takes what only they have, under their name, and has nothing to take a second time', () => {
  const mine = curator('A', mark('seed', 'Rotor', 'mast'), mark('later', 'hub'), addToCategory(['mast'], 'Parts'));
  const theirs = curator(
    'B',
    mark('seed', 'rotor', 'gust'),
    mark('rejected', 'hub'),
    mark('later', 'mast'),
    addToCategory(['rotor'], 'parts'),
    addExceptions('rotor', ['rotor cloud']),
  );
  const plan = planOf(mine, theirs);
  expect(plan).toMatchObject({ conflicts: [], agreed: 1, categories: [] });
  mine.take(merge(plan, []));
  expect(mine.entry('Rotor')).toMatchObject({
    status: 'seed',
    author: 'A',
    categories: ['Parts'],
    exceptions: ['rotor cloud'],
  });
  expect(mine.entry('gust')).toMatchObject({ status: 'accepted', author: 'B', time: 1000 });
  expect(mine.entry('hub')).toMatchObject({ status: 'rejected', author: 'B' });
  expect(planOf(mine, theirs)).toMatchObject({ added: [], completed: [], agreed: 4 });
});

it('settles each conflict for the chosen side, and keeps what is not in dispute', () => {
  const mine = curator(
    'A',
    mark('accepted', 'hub', 'mast'),
    setWeight(['hub', 'mast'], 1),
    addToCategory(['mast'], 'X'),
    setNote('hub', 'mine'),
  );
  const theirs = curator(
    'B',
    mark('rejected', 'hub'),
    mark('accepted', 'mast'),
    setWeight(['hub'], 2),
    addToCategory(['mast'], 'Y'),
    setNote('mast', 'theirs'),
  );
  const plan = planOf(mine, theirs);
  expect(plan.conflicts.map(({ term, fields }) => [term, fields])).toEqual([
    ['hub', ['status', 'weight']],
    ['mast', ['categories']],
  ]);
  mine.take(merge(plan, [plan.conflicts[0]]));
  expect(mine.entry('hub')).toMatchObject({ status: 'rejected', weight: 2, note: 'mine', author: 'B' });
  expect(mine.entry('mast')).toMatchObject({ categories: ['X'], weight: 1, note: 'theirs' });
});

it('shows a dispute over a variant on either side, and keeps my grouping', () => {
  const mine = curator('A', mark('accepted', 'grey'), addVariants('grey', ['gray']), mark('rejected', 'color'));
  const theirs = curator('B', mark('rejected', 'gray'), mark('accepted', 'colour'), addVariants('colour', ['color']));
  const plan = planOf(mine, theirs);
  expect(plan.conflicts.map(({ term }) => term)).toEqual(['gray', 'color']);
  mine.take(merge(plan, plan.conflicts));
  expect(mine.terms().map((term) => `${term} ${mine.entry(term).status}`)).toEqual([
    'color accepted',
    'colour accepted',
    'gray rejected',
    'grey accepted',
  ]);
});

it('gives an empty lexicon exactly theirs', () => {
  const theirs = curator(
    'B',
    mark('seed', 'hub'),
    mark('later', 'mast'),
    addVariants('hub', ['hubb']),
    addToCategory([], 'Unused'),
  );
  const mine = curator('A');
  mine.take(merge(planOf(mine, theirs), []));
  expect(lexiconOf('', mine.state)).toEqual(lexiconOf('', theirs.state));
});

it('lists what they lack apart from what is agreed, and removes it only if it is given up', () => {
  const shared = [mark('accepted', 'hub', 'mast', 'rotor'), addVariants('hub', ['hubb'])];
  const mine = curator(
    'A',
    ...shared,
    setNote('hub', 'mine'),
    addExceptions('hub', ['news hub']),
    mark('rejected', 'soup'),
  );
  const theirs = curator('B', mark('accepted', 'hub', 'rotor'));
  const plan = planOf(mine, theirs);
  expect(plan.agreed).toBe(1);
  expect(plan.omissions.map(({ term, fields }) => [term, fields])).toEqual([
    ['hub', ['variants', 'exceptions', 'note']],
    ['mast', ['status']],
  ]);
  expect(merge(plan, [])(mine.state).decisions).toEqual([]);
  mine.take(merge(plan, [], plan.omissions));
  expect(mine.terms()).toEqual(['hub', 'rotor', 'soup']);
  expect(planOf(mine, theirs)).toMatchObject({ omissions: [], agreed: 2 });
});

it('takes their side of a conflict and a removal on one term', () => {
  const mine = curator('A', mark('accepted', 'hub'), setNote('hub', 'mine'));
  const plan = planOf(mine, curator('B', mark('rejected', 'hub'), setWeight(['hub'], 2)));
  mine.take(merge(plan, plan.conflicts, plan.omissions));
  expect(mine.entry('hub')).toMatchObject({ status: 'rejected', note: '', weight: 2, author: 'B' });
});
