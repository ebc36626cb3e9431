import { row, rowLength, rowOfEachPlace } from '../../arrays/rows';
import { top } from '../../arrays/top';
import { krippendorffAlpha } from './krippendorff-alpha';
import { placesByAnnotator, ratingTable, type Rating, type RatingTable } from './rating-table';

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
  const [places, termOf] = [placesByAnnotator(table), rowOfEachPlace(table.offsets)];
  const counts = table.annotators.map((_, annotator) => rowLength(places, annotator) || -Infinity);
  const busiest = top(counts, MAX_ANNOTATORS).sort((a, b) => a - b);

  return busiest.flatMap((first, i) => {
    const own = new Float64Array(table.terms.length).fill(NaN);
    for (const place of row(places, first)) own[termOf[place]] = table.values[place];
    return busiest.slice(i + 1).map((second) => {
      const common = row(places, second).filter((place) => !Number.isNaN(own[termOf[place]]));
      const ratings = Array.from(common, (place, term): Rating[] => [
        { term, annotator: 0, value: own[termOf[place]] },
        { term, annotator: 1, value: table.values[place] },
      ]);
      const names = [table.annotators[first], table.annotators[second]];
      const pair = ratingTable(
        Array.from(common, (place) => table.terms[termOf[place]]),
        names,
        ratings.flat(),
      );
      const alpha = common.length >= MIN_SHARED_TERMS ? krippendorffAlpha(pair, 'interval', false).value : null;
      return { first: names[0], second: names[1], sharedTerms: common.length, alpha };
    });
  });
}
