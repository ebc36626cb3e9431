/** What a study shares with its packets. A packet's page carries this file, so it uses only the small build of zod. */
import * as z from 'zod/mini';

export const TOP_RATING = 10;

/** The languages in which annotators can be addressed. */
export const SHEET_LANGUAGES = ['en', 'ar'] as const;
export type SheetLanguage = (typeof SHEET_LANGUAGES)[number];

export const index = z.int().check(z.nonnegative());
export const examples = z.array(z.object({ before: z.string(), match: z.string(), after: z.string() }));
export const documents = z.array(z.object({ id: z.string(), title: z.string(), text: z.string() }));
/** Where a phrase stands in its document's text, as string indexes with the end exclusive. */
export const marks = z.array(z.tuple([index, index]));

/** How annotators are addressed. */
export const wording = {
  language: z.enum(SHEET_LANGUAGES),
  /** The question that annotators answer for each term. */
  instructions: z.string(),
  /** What 0 and 10 mean. */
  scale: z.object({ low: z.string(), high: z.string() }),
  /** Whom annotators send their ratings to. */
  returnTo: z.string(),
};
