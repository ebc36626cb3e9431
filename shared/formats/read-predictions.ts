import { z } from 'zod';
import type { ImportedPrediction } from '../evaluation/options';
import { UserError } from '../user-error';
import { nameKey } from './column-names';
import { isFilled } from './cells';
import { placeOf, withoutExtension, type Fields, type InputFile } from './reader';
import { formatOf } from './readers';
import { cellAt, listAt } from './table';
import { unescapeFormula } from './write-csv';

const phrases = z.array(z.union([z.string(), z.object({ phrase: z.string() }).transform(({ phrase }) => phrase)]));

function phrasesIn(fields: Fields): string[] | undefined {
  if ('phrase' in fields) return [unescapeFormula(cellAt(fields, 'phrase'))];
  return typeof fields.keyphrases === 'string'
    ? listAt(fields, 'keyphrases')
    : phrases.safeParse(fields.keyphrases).data;
}

/**
 * Another tool's keyphrases, best first, in any shape that `lexloom keyphrases` writes: a record for each document
 * with `id` and `keyphrases`, or a row for each phrase with `id` and `phrase`.
 */
export async function readPredictions(file: InputFile): Promise<ImportedPrediction> {
  const byId = new Map<string, string[]>();
  for await (const rows of (await formatOf(file).load()).read(file, {})) {
    for (const row of rows) {
      const fields = Object.fromEntries(Object.entries(row.fields).map(([name, value]) => [nameKey(name), value]));
      const id = unescapeFormula(cellAt(fields, 'id'));
      const own = phrasesIn(fields);
      if (!id || !own)
        throw new UserError(`${placeOf(file, row.line)}: needs "id", and "phrase" or a list of "keyphrases".`);
      byId.set(id, [...(byId.get(id) ?? []), ...own.filter(isFilled)]);
    }
  }
  if (byId.size === 0) throw new UserError(`${file.path}: holds no predictions.`);
  return { name: withoutExtension(file.name), documents: [...byId].map(([id, keyphrases]) => ({ id, keyphrases })) };
}
