import { describe, expect, it } from 'vitest';
import { foldRatings } from '#shared/ratings/fold';
import { rateTerms } from '#shared/ratings/gold-set';
import { itemsFor } from '#shared/ratings/order';
import { meaningOf } from '#shared/ratings/ten-guard';

const studyOf = (...terms) => ({
  annotators: ['A', 'B'].map((name) => ({ id: name, name })),
  items: terms.map((term) => ({ id: term, term, examples: [] })),
});
const eventsOf = (...ratings) =>
  ratings.map(([annotatorId, itemId, rating], time) => ({ id: `${time}`, time, annotatorId, itemId, rating }));

describe('the gold set', () => {
  it('takes means above 5, counts a 0 and leaves out a blank', () => {
    const events = eventsOf(['A', 'five', 10], ['B', 'five', 0], ['B', 'six', 6], ['A', 'zero', 0]);
    expect(rateTerms(studyOf('blank', 'five', 'six', 'zero'), foldRatings(events))).toEqual([
      { term: 'six', ratings: [undefined, 6], mean: 6, gold: true },
      { term: 'five', ratings: [10, 0], mean: 5, gold: false },
      { term: 'zero', ratings: [0, undefined], mean: 0, gold: false },
      { term: 'blank', ratings: [undefined, undefined], mean: undefined, gold: false },
    ]);
  });

  it('uses a changed rating, however the events are ordered or repeated', () => {
    const [first, changed] = eventsOf(['A', 'hub', 2], ['A', 'hub', 9]);
    expect(rateTerms(studyOf('hub'), foldRatings([changed, first, first]))[0].mean).toBe(9);
  });
});

describe("an annotator's order", () => {
  const study = studyOf(...'abcde');
  const order = (id) => itemsFor(study, { id }).map(({ term }) => term);

  it('holds every item, and is the same each time', () => {
    expect(order('A').toSorted()).toEqual([...'abcde']);
    expect(order('A')).toEqual(order('A'));
  });

  it('puts each item first for about a fifth of annotators', () => {
    const firsts = Array.from({ length: 2000 }, (_, id) => order(`${id}`)[0]);
    for (const { term } of study.items) {
      expect(firsts.filter((first) => first === term).length / 2000).toBeCloseTo(0.2, 1);
    }
  });
});

describe('a rating key', () => {
  it.each([
    [1, 0, 200, 'ten'],
    [1, 0, 60_000, 'unclear'],
    [1, 1, 200, 'rating'],
    [2, 0, 200, 'rating'],
  ])('%i then %i after %i ms is: %s', (first, second, time, meaning) => {
    expect(meaningOf({ rating: second, time }, { rating: first, time: 0 })).toBe(meaning);
  });
});
