import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { foldLexicon, termsWith } from '#shared/lexicon/editing/fold';
import { rerank } from '#shared/lexicon/editing/queue';
import { nextStamp } from '#shared/stamp';
import { splitTermList, splitTypedList } from '#shared/text/typed-list';

const mark = (status, ...terms) => ({ type: 'decide', decisions: terms.map((term) => ({ term, status })) });

/** The log that a curator leaves who takes these steps: edits, 'undo' or 'redo'. */
function logOf(...steps) {
  const events = [];
  for (const step of steps) {
    const target = foldLexicon(events)[step === 'undo' ? 'done' : 'undone'].at(-1)?.id;
    const change = typeof step === 'string' ? target && { type: step, target } : step;
    if (change) events.push({ id: `event ${events.length}`, time: events.length, author: 'A', ...change });
  }
  return events;
}

const statuses = (events) =>
  Object.fromEntries([...foldLexicon(events).entries.values()].map(({ term, status }) => [term, status]));

describe('the fold of a lexicon', () => {
  it('keeps the latest decision on each term, with who made it and when', () => {
    const state = foldLexicon(logOf(mark('accepted', 'rotor', 'hub'), mark('rejected', 'rotor'), mark(null, 'hub')));
    expect([...state.entries.values()]).toMatchObject([{ term: 'rotor', status: 'rejected', author: 'A', time: 1 }]);
  });

  it('undoes an edit of many terms as one step, back to their earlier statuses', () => {
    expect(statuses(logOf(mark('seed', 'rotor'), mark('rejected', 'rotor', 'hub'), 'undo'))).toEqual({ rotor: 'seed' });
  });

  it('has nothing to redo after a new edit', () => {
    const state = foldLexicon(logOf(mark('accepted', 'rotor'), 'undo', mark('accepted', 'hub')));
    expect(state.undone).toEqual([]);
    expect(termsWith(state, 'accepted')).toEqual(['hub']);
  });

  it('agrees with two stacks of snapshots, in whatever order the events arrive', () => {
    const edit = fc.tuple(fc.constantFrom('seed', 'accepted', 'rejected', null), fc.constantFrom('a', 'b', 'c'));
    const step = fc.oneof(
      fc.constantFrom('undo', 'redo'),
      edit.map(([status, term]) => mark(status, term)),
    );
    const agrees = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const past = [{}];
      let future = [];
      for (const each of steps) {
        if (each === 'undo') future.push(...(past.length > 1 ? past.splice(-1) : []));
        else if (each === 'redo') past.push(...future.splice(-1));
        else {
          const [{ term, status }] = each.decisions;
          past.push({ ...past.at(-1), [term]: status ?? undefined });
          future = [];
        }
      }
      expect(statuses(logOf(...steps).reverse())).toEqual(past.at(-1));
    });
    fc.assert(agrees, { seed: 1, numRuns: 200 });
  });

  it('orders an event after the last one even when the clock was set back', () => {
    vi.setSystemTime(1000);
    expect(nextStamp('A', [{ id: 'x', time: 5000, author: 'A' }]).time).toBe(5001);
    vi.useRealTimers();
  });
});

describe('re-ranking', () => {
  const rows = (letters) => [...letters].map((term) => ({ term, score: 0, count: 1 }));

  it('leaves the held rows in place, even those that the new ranking drops', () => {
    expect(rerank(rows('abcd'), rows('edac'), 2)).toEqual(rows('abedc'));
  });
});

describe('a typed list', () => {
  it.each([
    ['rotor, wind  farm ,,Rotor', ['rotor', 'wind farm']],
    ['"rotor"\r\n\r\n#wind\tblade;hub\n', ['rotor', '#wind', 'blade', 'hub']],
    ['نفط، غاز', ['نفط', 'غاز']],
    [' , ', []],
  ])('%j', (text, items) => {
    expect(splitTypedList(text)).toEqual(items);
  });
});

it.each([
  ['2,4-dinitrophenol\nphenol', ['2,4-dinitrophenol', 'phenol']],
  ['N,N-dimethylamine\nphenol\nurea\n', ['N,N-dimethylamine', 'phenol', 'urea']],
  ['rotor, blade\nhub', ['rotor', 'blade', 'hub']],
  ['rotor,blade,1,3-butadiene', ['rotor', 'blade', '1,3-butadiene']],
])('a list of terms keeps the commas that belong to a term: %j', (text, terms) => {
  expect(splitTermList(text)).toEqual(terms);
});
