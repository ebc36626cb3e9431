import { nameKey } from '#shared/formats/column-names';
import { columnsOf } from '#shared/formats/columns';
import { readLexicon } from '#shared/formats/lexicon/read-lexicon';
import type { ReadOptions } from '#shared/formats/read-options';
import { isFields, placeOf, type InputFile, type Row } from '#shared/formats/reader';
import { findFormat } from '#shared/formats/readers';
import { cellAt } from '#shared/formats/table';
import { unescapeFormula } from '#shared/formats/write-csv';
import { UserError } from '#shared/user-error';
import { diskFile } from './find-files';

type Encoding = Pick<ReadOptions, 'encoding'>;

interface GoldTerms {
  gold: string[];
  /** Absent if the file does not say which terms were judged. */
  rated?: string[];
}

const VERDICTS: Record<string, boolean | undefined> = {
  true: true,
  yes: true,
  1: true,
  false: false,
  no: false,
  0: false,
};
/** In an exported gold set, a term that nobody has rated has none of these. */
const EVIDENCE = ['mean', 'median', 'correctedmean', 'score'];

/** A gold set as the Gold screen exports it, or else a lexicon or a plain list, whose accepted terms are the gold. */
export async function readGold(path: string, options: Encoding): Promise<GoldTerms> {
  const file = diskFile(path);
  const exported = await readExported(file, options);
  if (exported) return exported;
  const { entries } = await readLexicon(file, options);
  const termsWith = (status: string) => entries.filter((entry) => entry.status === status).map(({ term }) => term);
  const [gold, rejected] = [termsWith('accepted'), termsWith('rejected')];
  return { gold, rated: rejected.length > 0 ? [...gold, ...rejected] : undefined };
}

/** As JSON, a gold set is one record that has its terms among other lists. */
const termRows = ({ line, fields }: Row): Row[] =>
  Array.isArray(fields.terms)
    ? fields.terms.filter(isFields).map((term) => ({ line, fields: term }))
    : [{ line, fields }];

async function readExported(file: InputFile, options: Encoding): Promise<GoldTerms | undefined> {
  const format = findFormat(file.name);
  if (!format || format.shape === 'document') return undefined;
  let rows: Row[] = [];
  for await (const batch of (await format.load()).read(file, options)) rows = rows.concat(batch.flatMap(termRows));
  const columns = new Map(columnsOf(rows.slice(0, 100)).map((column) => [nameKey(column), column]));
  if (!columns.has('term') || !columns.has('gold')) return undefined;

  const evidence = EVIDENCE.filter((name) => columns.has(name));
  const terms = rows.map(({ line, fields }) => {
    const cell = (name: string) => cellAt(fields, columns.get(name));
    const isGold = VERDICTS[cell('gold').toLowerCase()];
    if (typeof isGold !== 'boolean' && cell('gold')) {
      throw new UserError(`${placeOf(file, line)}: gold is "${cell('gold')}", not true or false.`);
    }
    const hasRatings = evidence.length === 0 || [...evidence, 'adjudicator', 'adjudication.author'].some(cell);
    return { term: unescapeFormula(cell('term')), isGold, isRated: isGold !== undefined && hasRatings };
  });
  return {
    gold: terms.filter(({ isGold }) => isGold).map(({ term }) => term),
    rated: terms.filter(({ isRated }) => isRated).map(({ term }) => term),
  };
}
