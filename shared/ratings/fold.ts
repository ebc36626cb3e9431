import { inOrder } from '../stamp';
import type { RatingEvent } from './study';

/** By annotator id, then by item id. */
export type Ratings = ReadonlyMap<string, ReadonlyMap<string, number>>;

/** Each annotator's latest rating of each item. Neither the order of the events nor a repeated one matters. */
export function foldRatings(events: readonly RatingEvent[]): Ratings {
  const ratings = new Map<string, Map<string, number>>();
  for (const { annotatorId, itemId, rating } of inOrder(events)) {
    const own = ratings.get(annotatorId) ?? new Map<string, number>();
    ratings.set(annotatorId, own.set(itemId, rating));
  }
  return ratings;
}
