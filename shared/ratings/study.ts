import type { Stamp } from '../stamp';

/** A sentence that uses a term, split around the match. */
export interface Example {
  before: string;
  match: string;
  after: string;
}

export interface StudyItem {
  /** Unique within the study. */
  id: string;
  term: string;
  /** Kept with the item, so that a study stands without its corpus. */
  examples: Example[];
}

export interface Annotator {
  id: string;
  name: string;
}

export interface Study {
  id: string;
  name: string;
  /** The question that annotators answer for each term. */
  instructions: string;
  annotators: Annotator[];
  items: StudyItem[];
}

export const TOP_RATING = 10;

/** Never changed or removed: an annotator's later rating of an item replaces the earlier one when they are folded. */
export interface RatingEvent extends Stamp {
  annotatorId: string;
  itemId: string;
  /** From 0 to `TOP_RATING`. */
  rating: number;
}
