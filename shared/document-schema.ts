import { z } from 'zod';

const YEAR_OR_MONTH = /^\d{4}(?:-(?:0[1-9]|1[0-2]))?$/;
const cell = z.union([z.string(), z.number(), z.boolean()]).transform(String);

/** A `Document` from outside: a program's own, or a project file's. */
export const documentSchema = z.object({
  id: z.string(),
  title: z.string().optional(),
  text: z.string(),
  date: z
    .string()
    .refine((date) => YEAR_OR_MONTH.test(date) || z.regexes.date.test(date), 'Expected YYYY-MM-DD, YYYY-MM or YYYY')
    .optional(),
  keyphrases: z.array(z.string()).optional(),
  columns: z.record(z.string(), cell).optional(),
});
