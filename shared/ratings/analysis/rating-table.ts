import { positionsByValue } from '../../arrays/rows';

export interface Rating {
  term: number;
  annotator: number;
  value: number;
}

/** Ratings grouped by term: those of term `t` lie from `offsets[t]` to `offsets[t + 1]`. A blank is simply not there. */
export interface RatingTable {
  terms: string[];
  annotators: string[];
  offsets: Uint32Array;
  /** Who gave each rating, as a place in `annotators`. */
  raters: Uint32Array;
  values: Float64Array;
}

/** `ratings` refer to terms and annotators by their places, and hold no pair of them twice. */
export function ratingTable(terms: string[], annotators: string[], ratings: readonly Rating[]): RatingTable {
  return tableOfColumns(terms, annotators, {
    terms: ratings.map(({ term }) => term),
    annotators: ratings.map(({ annotator }) => annotator),
    values: ratings.map(({ value }) => value),
  });
}

/** Ratings as three lists of the same length, which spares an object for each. */
export type RatingColumns = Record<'terms' | 'annotators' | 'values', number[]>;

export function tableOfColumns(terms: string[], annotators: string[], columns: RatingColumns): RatingTable {
  const { offsets, values: order } = positionsByValue(new Uint32Array(columns.terms), terms.length);
  const raters = new Uint32Array(order.length);
  const values = new Float64Array(order.length);
  for (let i = 0; i < order.length; i++) {
    raters[i] = columns.annotators[order[i]];
    values[i] = columns.values[order[i]];
  }
  return { terms, annotators, offsets, raters, values };
}

export function ratingsOf({ offsets, raters, values }: RatingTable): Rating[] {
  const ratings: Rating[] = [];
  for (let term = 0; term + 1 < offsets.length; term++) {
    for (let i = offsets[term]; i < offsets[term + 1]; i++)
      ratings.push({ term, annotator: raters[i], value: values[i] });
  }
  return ratings;
}

export const countOfRatings = ({ offsets }: RatingTable, term: number): number => offsets[term + 1] - offsets[term];

/** Each term's mean and sum of squared deviations, of the table's values or others in their places. */
export function termMoments({ offsets, values: own }: RatingTable, values = own) {
  const means = new Float64Array(offsets.length - 1);
  const squares = new Float64Array(offsets.length - 1);
  for (let term = 0; term < means.length; term++) {
    const from = offsets[term];
    const to = offsets[term + 1];
    let sum = 0;
    for (let i = from; i < to; i++) sum += values[i];
    const mean = to > from ? sum / (to - from) : 0;
    let deviations = 0;
    for (let i = from; i < to; i++) deviations += (values[i] - mean) * (values[i] - mean);
    means[term] = mean;
    squares[term] = deviations;
  }
  return { means, squares };
}

/** For each annotator, the places of their ratings. */
export const placesByAnnotator = ({ raters, annotators }: RatingTable) => positionsByValue(raters, annotators.length);
