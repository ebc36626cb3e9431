import type { Ratings } from './fold';
import type { Study } from './study';

/** The rule of the DSKE papers: a term is gold when its mean rating is above this. A mean of exactly 5 is not. */
export const GOLD_THRESHOLD = 5;

export interface RatedTerm {
  term: string;
  /** One for each of the study's annotators. A missing rating is not a 0. */
  ratings: (number | undefined)[];
  /** Absent until someone has rated the term. */
  mean?: number;
  gold: boolean;
}

/** Every term of a study: highest mean first, ties by term, unrated ones last. */
export function rateTerms({ items, annotators }: Study, all: Ratings): RatedTerm[] {
  return items
    .map(({ id, term }) => {
      const ratings = annotators.map((annotator) => all.get(annotator.id)?.get(id));
      const given = ratings.filter((rating) => rating !== undefined);
      const mean = given.length > 0 ? given.reduce((sum, rating) => sum + rating) / given.length : undefined;
      return { term, ratings, mean, gold: mean !== undefined && mean > GOLD_THRESHOLD };
    })
    .sort((a, b) => (b.mean ?? -1) - (a.mean ?? -1) || (a.term < b.term ? -1 : 1));
}
