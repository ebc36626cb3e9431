import { z } from 'zod';

/** A header in any letter case, or a dotted path into nested JSON. */
const column = z.string().min(1);

/** How files become documents. A column that is left out is found by its name; `null` asks for none. */
export const readOptions = z.object({
  textColumn: column.optional(),
  idColumn: column.nullable().optional(),
  titleColumn: column.nullable().optional(),
  dateColumn: column.nullable().optional(),
  keyphrasesColumn: column.nullable().optional(),
  labelColumn: column.nullable().optional(),
  /** The other columns that are kept; `*` stands for all. By default all, but of a platform's posts only the main ones. */
  keepColumns: z.array(column).optional(),
  /** Reads only the rows with one of these labels, in any letter case. */
  labels: z.array(z.string()).optional(),
  /** The sheet of a workbook; by default the largest with a column of text. */
  sheet: z.string().optional(),
  /** Settles dates such as 01/02/2024. */
  dateOrder: z.enum(['day-first', 'month-first']).optional(),
  /** False for a table that starts with data; its columns are then "Column 1", "Column 2" and so on. */
  header: z.boolean().optional(),
  /** Makes each line of a text file a document. */
  perLine: z.boolean().optional(),
  /** Leaves out each document that repeats the wording of an earlier one. */
  dropDuplicates: z.boolean().optional(),
  /** A label of the Encoding Standard, such as "windows-1256". The default is UTF-8. */
  encoding: z.string().optional(),
});

export type ReadOptions = z.infer<typeof readOptions>;
