import { z } from 'zod';
import { readOptions } from '../tables/read-options';

/** The user's word on a table of terms or of ratings. Whatever it leaves open is proposed. */
export const layoutOptions = readOptions.pick({ sheet: true, header: true, encoding: true }).extend({
  /** The role of some columns, by their names. `none` leaves one out. */
  roles: z.record(z.string(), z.string()).optional(),
  /** How many rows at the foot are no terms, such as a total. */
  footerRows: z.int().nonnegative().optional(),
  /** The ends of the scale on which ratings were given. They become 0 and 10. */
  scale: z
    .tuple([z.number(), z.number()])
    .refine(([low, high]) => low !== high, 'The ends of a scale must differ')
    .optional(),
});

export type LayoutOptions = z.infer<typeof layoutOptions>;
