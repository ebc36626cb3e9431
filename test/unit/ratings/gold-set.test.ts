import { describe, expect, it } from 'vitest';
import { foldRatings } from '#shared/ratings/fold';
import { rateTerms } from '#shared/ratings/gold-set';

const studyOf = (...terms) => ({
  annotators: ['A', 'B'].map((name) => ({ id: name, name })),
  items: terms.map((term) => ({ id: term, term, examples: [] })),
});
const responsesOf = (...ratings) =>
  ratings.map(([annotatorId, id, rating]) => ({ annotatorId, item: { id }, rating, role: 'candidate' }));

describe('the gold set', () => {
  it('takes means above 5, counts a 0 and leaves out a blank', () => {
    const responses = responsesOf(['A', 'five', 10], ['B', 'five', 0], ['B', 'six', 6], ['A', 'zero', 0]);
    expect(rateTerms(studyOf('blank', 'five', 'six', 'zero'), foldRatings(responses))).toEqual([
      { term: 'six', ratings: [undefined, 6], mean: 6, gold: true },
      { term: 'five', ratings: [10, 0], mean: 5, gold: false },
      { term: 'zero', ratings: [0, undefined], mean: 0, gold: false },
      { term: 'blank', ratings: [undefined, undefined], mean: undefined, gold: false },
    ]);
  });
});
