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

/** What is put into categories: a term, one match of it in its sentence, or a document. */
export const UNITS = ['term', 'hit', 'document'] as const;

/** What annotators are asked. A study or packet without one asks for ratings on the scale. */
export const question = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('best-worst') }),
  z.object({
    kind: z.literal('categories'),
    unit: z.enum(UNITS),
    categories: z.array(z.string()).check(z.minLength(1)),
    /** Whether an item may have more than one. */
    several: z.boolean(),
  }),
]);
export type Question = z.infer<typeof question>;
export type CategoryQuestion = Extract<Question, { kind: 'categories' }>;

/** How annotators are addressed. */
export const wording = {
  language: z.enum(SHEET_LANGUAGES),
  /** The question that annotators answer for each term. */
  instructions: z.string(),
  /** What 0 and 10 mean, or the worst and the best of four. */
  scale: z.object({ low: z.string(), high: z.string() }),
  /** Whom annotators send their ratings to. */
  returnTo: z.string(),
};
