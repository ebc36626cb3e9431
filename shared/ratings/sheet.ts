/** What a study shares with its packets. A packet's page carries this file, so it uses only the small build of zod. */
import * as zm from 'zod/mini';

export const TOP_RATING = 10;

/** The languages in which annotators can be addressed. */
export const SHEET_LANGUAGES = ['en', 'ar'] as const;
export type SheetLanguage = (typeof SHEET_LANGUAGES)[number];

export const index = zm.int().check(zm.nonnegative());
export const examples = zm.array(zm.object({ before: zm.string(), match: zm.string(), after: zm.string() }));
export const documents = zm.array(zm.object({ id: zm.string(), title: zm.string(), text: zm.string() }));
/** Where a phrase stands in its document's text, as string indexes with the end exclusive. */
export const marks = zm.array(zm.tuple([index, index]));

/** What is put into categories: a term, one match of it in its sentence, or a document. */
export const UNITS = ['term', 'hit', 'document'] as const;

/** What annotators are asked. A study or packet without one asks for ratings on the scale. */
export const question = zm.discriminatedUnion('kind', [
  zm.object({ kind: zm.literal('best-worst') }),
  zm.object({
    kind: zm.literal('categories'),
    unit: zm.enum(UNITS),
    categories: zm.array(zm.string()).check(zm.minLength(1)),
    /** Whether an item may have more than one. */
    several: zm.boolean(),
  }),
]);
export type Question = zm.infer<typeof question>;
export type CategoryQuestion = Extract<Question, { kind: 'categories' }>;

/** How annotators are addressed. */
export const wording = {
  language: zm.enum(SHEET_LANGUAGES),
  /** The question that annotators answer for each term. */
  instructions: zm.string(),
  /** What 0 and 10 mean, or the worst and the best of four. */
  scale: zm.object({ low: zm.string(), high: zm.string() }),
  /** Whom annotators send their ratings to. */
  returnTo: zm.string(),
};
