import { group } from 'd3-array';
import { writeCsv, type CsvCell } from '../../../files/write-csv';
import { ratingsByAnnotator, type GoldSet, type GoldTerm } from '../../../ratings/gold/gold-set';
import { RATING_COLUMN } from '../../tables/column-names';

/** A row for each term, and a column for each annotator with their ratings as counted. A blank is no rating. */
export function writeGoldCsv({ rule, counted, documents, terms: all }: GoldSet, terms: readonly GoldTerm[]): string {
  const columns = Object.entries<(term: GoldTerm) => CsvCell>({
    term: ({ term }) => term,
    ...(documents.length > 0 && {
      document: ({ keyphrase }) => keyphrase?.documentId,
      phrase: ({ keyphrase }) => keyphrase?.phrase,
      present: ({ keyphrase }) => keyphrase?.present,
      candidate: ({ keyphrase }) => keyphrase?.candidate,
    }),
    [rule.average]: ({ score }: GoldTerm) => score ?? undefined,
    low: ({ interval }) => interval?.[0],
    high: ({ interval }) => interval?.[1],
    gold: ({ gold }) => gold,
    ...(all.some(({ adjudication }) => adjudication) && {
      adjudicator: ({ adjudication }) => adjudication?.author,
      reason: ({ adjudication }) => adjudication?.reason,
    }),
  });
  return writeCsv(
    [...columns.map(([name]) => name), ...counted.annotators.map((name) => RATING_COLUMN + name)],
    terms.map((term) => [...columns.map(([, cell]) => cell(term)), ...ratingsByAnnotator(counted, term.place)]),
  );
}

/** A row for each rating as it was given, and for each comment. */
export function writeRawRatings({ raw, comments }: GoldSet): string {
  const said = group(
    comments,
    ({ term }) => term,
    ({ annotator }) => annotator,
  );
  const rows = raw.terms.flatMap((term, place): CsvCell[][] => {
    const own = ratingsByAnnotator(raw, place).flatMap((rating, annotator) => {
      const texts = said
        .get(place)
        ?.get(annotator)
        ?.map(({ text }) => text);
      return rating === undefined && !texts ? [] : [[term, raw.annotators[annotator], rating, texts?.join('\n')]];
    });
    // A term that nobody has rated keeps a blank row, so that it is still there when the file is read.
    return own.length > 0 ? own : [[term, raw.annotators[0], undefined, undefined]];
  });
  return writeCsv(['term', 'annotator', 'rating', 'comment'], rows);
}
