import { row, rowLength, rowOfEachPlace } from '../../arrays/rows';
import { top } from '../../arrays/top';
import { krippendorffAlpha } from './krippendorff-alpha';
import { placesByAnnotator, type RatingTable } from './rating-table';

/** A heat map of more would be unreadable, so only the busiest annotators are compared. */
const MAX_ANNOTATORS = 40;
const MIN_SHARED_TERMS = 3;

export interface AnnotatorPair {
  first: string;
  second: string;
  sharedTerms: number;
  /** Interval alpha on the terms that both rated; `null` if they share too few, or gave one rating throughout. */
  alpha: number | null;
}

export function pairwiseAgreement(table: RatingTable): AnnotatorPair[] {
  const places = placesByAnnotator(table);
  const termOf = rowOfEachPlace(table.offsets);
  const counts = table.annotators.map((_, annotator) => rowLength(places, annotator) || -Infinity);
  const busiest = top(counts, MAX_ANNOTATORS).sort((a, b) => a - b);

  return busiest.flatMap((first, i) => {
    const own = new Float64Array(table.terms.length).fill(NaN);
    for (const place of row(places, first)) own[termOf[place]] = table.values[place];
    return busiest.slice(i + 1).map((second) => {
      const values: number[] = [];
      const terms: string[] = [];
      for (const place of row(places, second)) {
        if (Number.isNaN(own[termOf[place]])) continue;
        values.push(own[termOf[place]], table.values[place]);
        terms.push(table.terms[termOf[place]]);
      }
      const pair: RatingTable = {
        terms,
        annotators: [table.annotators[first], table.annotators[second]],
        offsets: new Uint32Array(terms.length + 1).map((_, term) => 2 * term),
        raters: new Uint32Array(values.length).map((_, place) => place % 2),
        values: new Float64Array(values),
      };
      const alpha = terms.length >= MIN_SHARED_TERMS ? krippendorffAlpha(pair, 'interval', false).value : null;
      return { first: pair.annotators[0], second: pair.annotators[1], sharedTerms: terms.length, alpha };
    });
  });
}
