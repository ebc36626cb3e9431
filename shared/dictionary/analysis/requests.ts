import { z } from 'zod';
import { limit, terms } from '../../call-parts';
import { dictionaryRequests } from '../requests';

/** `auto` is the shortest period that divides the corpus into few. */
export const PERIODS = ['auto', 'day', 'week', 'month', 'quarter', 'year', 'decade'] as const;
/** The percentage of documents with a hit, or the hits in 1,000 words. */
export const MEASURES = ['documents', 'words'] as const;
/** A document has the category with the most hits, each that it hits, or the one with the best score by meaning. */
export const RULES = ['most', 'any', 'meaning'] as const;

const scoring = dictionaryRequests.scoreDocuments.omit({ by: true, from: true, count: true });
const counting = scoring.omit({ vectors: true, automatic: true });
const page = { from: z.int().nonnegative().default(0), count: limit };

/** With neither `column` nor `over`, the corpus is one group. */
const grouped = counting.extend({ column: z.string().optional(), over: z.enum(PERIODS).optional() });
const measured = grouped.extend({ measure: z.enum(MEASURES).default('documents') });

const validation = scoring.extend({
  /** A column, or the labels of documents by their ids under the name of their source. */
  labels: z.union([
    z.strictObject({ column: z.string() }),
    z.strictObject({ name: z.string(), byId: z.array(z.tuple([z.string(), z.array(z.string())])) }),
  ]),
  /** A label that is not here goes with the category of its name, and one with `null` with none. */
  pairs: z.array(z.object({ label: z.string(), category: z.string().nullable() })).default([]),
  rule: z.enum(RULES).default('most'),
  /** Whether these labels helped to choose terms. The half of the documents that could have is then left out. */
  guided: z.boolean().default(false),
  /** Terms not to propose. */
  rejected: terms.default([]),
});

export const analysisRequests = {
  categoryRates: measured,
  /** Without `against`, the group is compared with all the others. */
  drivingTerms: measured.extend({ category: z.string(), group: z.string(), against: z.string().optional() }),
  listHits: grouped.extend({
    category: z.string(),
    /** In this group, or in all but that one. */
    group: z.string().optional(),
    except: z.string().optional(),
    term: z.string().optional(),
    onlyNegated: z.boolean().default(false),
    ...page,
  }),
  /** With `order`, the documents that score highest for that category come first. */
  listScores: scoring.extend({ by: z.enum(['counts', 'meaning']), order: z.string().optional(), ...page }),
  validateDictionary: validation,
  /** The validated documents that meet every condition. `given: null` asks for those that were given no category. */
  listValidated: validation.extend({
    label: z.string().optional(),
    given: z.string().nullish(),
    missed: z.string().optional(),
    wronglyGiven: z.string().optional(),
    /** A category that its label does not stand for. */
    outside: z.string().optional(),
    term: z.string().optional(),
    /** Says which of these words each document holds. */
    words: terms.default([]),
    /** Only the documents that hold one of the `words`. */
    withWords: z.boolean().default(false),
    ...page,
  }),
  dictionaryCard: validation.extend({ name: z.string(), corpusName: z.string() }),
};

export type AnalysisRequest<Name extends keyof typeof analysisRequests> = z.output<(typeof analysisRequests)[Name]>;
export type Period = (typeof PERIODS)[number];
export type Measure = (typeof MEASURES)[number];
export type Rule = (typeof RULES)[number];
