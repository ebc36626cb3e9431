import type { RatedTerm } from '../ratings/gold-set';
import type { Study } from '../ratings/study';
import { writeCsv } from './write-csv';

/** A row for each term, and a column for each annotator in which a blank is no rating. */
export function writeGoldCsv({ annotators }: Study, terms: readonly RatedTerm[]): string {
  return writeCsv(
    ['term', 'mean', 'gold', ...annotators.map(({ name }) => `rating: ${name}`)],
    terms.map(({ term, mean, gold, ratings }) => [term, mean, gold, ...ratings]),
  );
}
