import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '#shared/random';
import { ratingsOf } from '#shared/ratings/analysis/rating-table';
import { answerNow } from '#shared/ratings/answers';
import { lateAssignments, nextRound } from '#shared/ratings/assignment';
import { castItems, poolRankings } from '#shared/ratings/candidates';
import { foldAnswers, hasRatings, responsesOf } from '#shared/ratings/fold';
import { meaningOf } from '#shared/ratings/ten-guard';
import { minutesLeft } from '#shared/ratings/time-left';
import { itemsOf, numbered, studyOf } from './studies';

const holders = (assignments, id) => assignments.filter(({ itemIds }) => itemIds.includes(id));
const loads = (assignments) => assignments.map(({ itemIds }) => itemIds.length);
const checks = [
  { ...itemsOf('rotor')[0], expected: 'high' },
  { ...itemsOf('soup')[0], expected: 'low' },
];

describe('assignments', () => {
  it('give each term k annotators, whose loads differ by one at most', () => {
    const sizes = [fc.integer({ min: 6, max: 60 }), fc.integer({ min: 1, max: 5 }), fc.nat()];
    const property = fc.property(...sizes, (count, ratings, seed) => {
      const study = studyOf({ names: 'ABCDE', items: numbered(count), overlap: { kind: 'balanced', ratings }, seed });
      for (const { id } of study.items) expect(holders(study.assignments, id)).toHaveLength(ratings);
      expect(Math.max(...loads(study.assignments)) - Math.min(...loads(study.assignments))).toBeLessThanOrEqual(1);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it('let every pair of annotators share terms', () => {
    const { items, assignments } = studyOf({ names: 'ABCD', items: numbered(100), overlap: { kind: 'rounds' } });
    const pairs = items.map(({ id }) =>
      holders(assignments, id)
        .map(({ annotatorId }) => annotatorId)
        .join(''),
    );
    expect([...new Set(pairs)].sort()).toEqual(['AB', 'AC', 'AD', 'BC', 'BD', 'CD']);
  });

  it('put each term first about as often', () => {
    const firsts = Array.from({ length: 1000 }, (_, seed) => studyOf({ names: 'A', items: numbered(5), seed })).map(
      ({ assignments }) => assignments[0].itemIds[0],
    );
    for (const { id } of numbered(5)) expect(firsts.filter((first) => first === id).length / 1000).toBeCloseTo(0.2, 1);
  });

  it('start with practice, hold each check once, and keep repeats apart', () => {
    const study = studyOf({ items: numbered(40), practice: itemsOf('hub'), checks, repeatShare: 0.1 });
    for (const { itemIds } of study.assignments) {
      expect(itemIds[0]).toBe('id of hub');
      expect(itemIds).toHaveLength(1 + 40 + 2 + 4);
      const gaps = itemIds.map((id, place) => place - itemIds.indexOf(id)).filter(Boolean);
      expect(gaps).toHaveLength(4);
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(10);
      for (const { id } of checks) expect(itemIds.filter((each) => each === id)).toHaveLength(1);
    }
  });

  it("keep a document's keyphrases together", () => {
    const items = numbered(12).map((item, i) => ({
      ...item,
      id: `${i % 4}/${i}`,
      keyphrase: { documentId: `${i % 4}` },
    }));
    for (const { itemIds } of studyOf({ items, overlap: { kind: 'rounds' } }).assignments) {
      expect(itemIds.map((id) => id[0]).join('')).toMatch(/^(?:(\d)\1\1)+$/);
    }
  });

  it('give someone who joins late a like share', () => {
    const study = studyOf({ overlap: { kind: 'balanced', ratings: 2 } });
    expect(loads(lateAssignments(study, { id: 'D' }, seededRandom(1)))).toEqual([8]);
  });
});

describe('a next round', () => {
  const study = studyOf({ names: 'ABCD', items: numbered(40), overlap: { kind: 'rounds' }, checks });
  const ids = study.items.map(({ id }) => id);

  it('adds one new annotator to each term, evenly, and no check', () => {
    const { assignments, unassigned } = nextRound(study, ids, [], seededRandom(1));
    for (const id of ids) {
      const all = holders([...study.assignments, ...assignments], id);
      expect(new Set(all.map(({ annotatorId }) => annotatorId)).size).toBe(3);
    }
    expect(assignments.flatMap(({ itemIds }) => itemIds)).toHaveLength(40);
    for (const load of loads(assignments)) expect(Math.abs(load - 10)).toBeLessThanOrEqual(1);
    expect([assignments[0].round, unassigned]).toEqual([2, []]);
  });

  it('passes over excluded annotators, and names the terms that nobody is left for', () => {
    const { assignments, unassigned } = nextRound(study, ids, ['B', 'C', 'D'], seededRandom(1));
    expect(assignments.map(({ annotatorId }) => annotatorId)).toEqual(['A']);
    expect(unassigned.map(({ id }) => id)).toEqual(ids.filter((id) => study.assignments[0].itemIds.includes(id)));
  });
});

describe('what counts', () => {
  const itemIds = ['hub', 'blade', 'soup', 'tower', 'rotor', 'blade'].map((term) => `id of ${term}`);
  const study = {
    ...studyOf({ names: 'A', items: itemsOf('blade', 'tower'), practice: itemsOf('hub'), checks }),
    assignments: [{ id: 'a', annotatorId: 'A', round: 1, itemIds }],
  };
  const event = {
    assignmentId: 'a',
    answers: [9, 0, 8, null, 10, 3].map((rating, place) => ({ place, rating, time: 5 })),
  };
  const responses = responsesOf(study, foldAnswers([event]));

  it('is a 0, but not practice, a check, a repeat or "don’t know"', () => {
    const { table } = responses;
    expect([table.terms, ratingsOf(table)]).toEqual([['blade', 'tower'], [{ term: 0, annotator: 0, value: 0 }]]);
  });

  it('makes a study rated, which practice, a check or "don’t know" does not', () => {
    const ratedAt = (...places) =>
      hasRatings(study, foldAnswers([{ ...event, answers: places.map((place) => event.answers[place]) }]));
    expect([ratedAt(0, 2, 3, 4), ratedAt(1)]).toEqual([false, true]);
  });

  it('leaves checks and repeats to judge the annotator', () => {
    expect(responses.controls).toMatchObject([
      {
        checks: [
          { item: { term: 'soup' }, passed: false },
          { item: { term: 'rotor' }, passed: true },
        ],
        repeats: [{ item: { term: 'blade' }, first: 0, second: 3 }],
      },
    ]);
  });

  it('is a changed rating, even after one from a clock that runs ahead', () => {
    const ahead = { place: 1, rating: 2, time: Date.now() + 1e9 };
    const changed = answerNow({ place: 1, rating: 1 }, new Map([[1, ahead]]));
    const events = [changed, ahead, ahead].map((answer) => ({ assignmentId: 'a', answers: [answer] }));
    expect(foldAnswers(events).get('a').get(1).rating).toBe(1);
  });
});

describe('candidates', () => {
  it('are pooled once each, with their rank in every method', () => {
    const pool = poolRankings([
      { method: 'one', terms: ['rotor', 'hub'] },
      { method: 'two', terms: ['Hub'] },
    ]);
    expect(pool.map(({ term, ranks }) => [term, ranks])).toEqual([
      ['rotor', { one: 1 }],
      ['hub', { one: 2, two: 1 }],
    ]);
  });

  it('have one role each', () => {
    const cast = (controls) => castItems(itemsOf('rotor', 'hub'), { practice: [], high: [], low: [], ...controls });
    expect(cast({ high: ['Rotor'] }).items).toEqual(itemsOf('hub'));
    expect(() => cast({ high: ['soup'], low: ['Soup'] })).toThrow('“soup” is in two of the lists');
    expect(() => cast({ practice: ['rotor', 'hub'] })).toThrow('no terms to rate');
  });
});

it('time left follows the pace, not a break', () => {
  const answers = new Map([0, 6, 12, 5000, 5006, 5012].map((seconds, place) => [place, { time: seconds * 1000 }]));
  expect(minutesLeft(answers, 6, 106)).toBe(10);
  expect(minutesLeft(new Map([...answers].slice(0, 2)), 2, 106)).toBeUndefined();
});

it.each([
  [1, 0, 200, 'ten'],
  [1, 0, 60_000, 'unclear'],
  [1, 1, 200, 'rating'],
  [2, 0, 200, 'rating'],
])('the key %i then %i after %i ms is: %s', (first, second, time, meaning) => {
  expect(meaningOf({ rating: second, time }, { rating: first, time: 0 })).toBe(meaning);
});
