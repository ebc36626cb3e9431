import { sort } from 'd3-array';
import { z } from 'zod';
import { extensionOf, placeOf, withoutExtension, type InputFile } from '../files/input-file';
import { unescapeFormula } from '../files/write-csv';
import { formatOf } from '../formats/documents/readers';
import { csv } from '../formats/lexicon/csv';
import { headerIn, isTermName } from '../formats/lexicon/table/header';
import { readLexicon } from '../formats/lexicon/read-lexicon';
import { termCells } from '../formats/lexicon/term-cells';
import { isFilled, numberIn } from '../formats/tables/cells';
import { nameKey } from '../formats/tables/column-names';
import { cellAt, listAt } from '../formats/tables/fields';
import type { Fields } from '../formats/tables/reader';
import { tidy } from '../text/typed-list';
import { UserError } from '../user-error';
import type { ImportedPrediction } from './options';

const phrases = z.array(z.union([z.string(), z.object({ phrase: z.string() }).transform(({ phrase }) => phrase)]));

function phrasesIn(fields: Fields): string[] | undefined {
  if ('phrase' in fields) return [unescapeFormula(cellAt(fields, 'phrase'))];
  return typeof fields.keyphrases === 'string'
    ? listAt(fields, 'keyphrases')
    : phrases.safeParse(fields.keyphrases).data;
}

/**
 * Another tool's keyphrases, best first, in any shape that `lexloom keyphrases` writes: a record for each document
 * with `id` and `keyphrases`, or a row for each phrase with `id` and `phrase`, and perhaps `rank`.
 */
export async function readPredictions(file: InputFile): Promise<ImportedPrediction> {
  const byId = new Map<string, { phrase: string; rank: number }[]>();
  for await (const rows of (await formatOf(file).load()).read(file, {})) {
    for (const row of rows) {
      const fields = Object.fromEntries(Object.entries(row.fields).map(([name, value]) => [nameKey(name), value]));
      const id = unescapeFormula(cellAt(fields, 'id'));
      const own = phrasesIn(fields);
      if (!id || !own)
        throw new UserError(`${placeOf(file, row.line)}: needs "id", and "phrase" or a list of "keyphrases".`);
      const ranked = own
        .filter(isFilled)
        .map((phrase) => ({ phrase, rank: 'rank' in fields ? rankIn(cellAt(fields, 'rank'), file, row.line) : 0 }));
      if (!byId.get(id)?.push(...ranked)) byId.set(id, ranked);
    }
  }
  if (byId.size === 0) throw new UserError(`${file.path}: holds no predictions.`);
  const documents = [...byId].map(([id, own]) => ({
    id,
    keyphrases: sort(own, ({ rank }) => rank).map(({ phrase }) => phrase),
  }));
  return { name: withoutExtension(file.name), documents };
}

/** Another tool's terms, best first: by the `rank` column of a table that has one, and else as they are listed. */
export async function readRanking(file: InputFile): Promise<{ name: string; terms: string[] }> {
  const { name, entries } = await readLexicon(file);
  const terms = entries.map(({ term }) => term);
  const rows = csv.extensions.includes(extensionOf(file.name)) ? await termCells(file) : [];
  const top = headerIn(rows);
  const header = top < 0 ? [] : rows[top].cells.map(nameKey);
  if (!header.includes('rank')) return { name, terms };
  const listed = new Set(terms);
  const ranked = rows.slice(top + 1).flatMap(({ cells, line }) => {
    const term = tidy(unescapeFormula(cells[header.findIndex(isTermName)] ?? ''));
    return listed.has(term) ? [{ term, rank: rankIn(cells[header.indexOf('rank')] ?? '', file, line) }] : [];
  });
  return { name, terms: [...new Set(sort(ranked, ({ rank }) => rank).map(({ term }) => term))] };
}

function rankIn(cell: string, file: InputFile, line: number): number {
  const rank = numberIn(cell.trim());
  if (Number.isNaN(rank)) throw new UserError(`${placeOf(file, line)}: the rank "${cell}" is not a number.`);
  return rank;
}
