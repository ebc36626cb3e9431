import { z } from 'zod';
import type { CorpusSummary } from './corpus/summary';
import type { Completion } from './corpus/completion';
import type { Concordance } from './corpus/concordance';
import type { Job } from './job';
import type { Expansion, MethodSummary } from './lexicon/suggestion';

const sourceId = z.string().regex(/^[0-9a-f]{16,64}$/);
const terms = z.array(z.string());
const limit = z.int().positive();

/** A corpus is its sources in order. Without a language, it is detected. */
const corpus = z.object({ sources: z.array(sourceId).min(1), language: z.string().optional() });
export type CorpusRef = z.infer<typeof corpus>;

/** The user's own word vectors: an imported file in place of the bundled ones, and a larger corpus to train on. */
const vectorChoice = z.object({ file: sourceId.optional(), trainOn: corpus.optional() });
export type VectorChoice = z.infer<typeof vectorChoice>;

/** What each engine call takes. Terms travel as people see them, never as ids or keys. */
export const requests = {
  listMethods: z.object({}),
  describeCorpus: z.object({ corpus }),
  completeTerm: z.object({ corpus, prefix: z.string(), limit }),
  concordance: z.object({
    corpus,
    term: z.string(),
    limit,
    /** `varied` spreads the lines over the corpus and leaves out repeated sentences. */
    order: z.enum(['corpus', 'varied']),
  }),
  expand: z.object({
    corpus,
    /** Without any, bundled general frequencies serve. */
    contrasts: z.array(corpus).default([]),
    vectors: vectorChoice.optional(),
    seeds: terms,
    accepted: terms.default([]),
    rejected: terms.default([]),
    method: z.string().default('default'),
    /** The method's own options, which it checks itself. */
    options: z.record(z.string(), z.unknown()).default({}),
    limit,
  }),
};

interface Results {
  listMethods: MethodSummary[];
  describeCorpus: CorpusSummary;
  completeTerm: Completion[];
  concordance: Concordance;
  expand: Expansion;
}

export type CallName = keyof typeof requests;
export type Request<Name extends CallName> = z.input<(typeof requests)[Name]>;
export type CheckedRequest<Name extends CallName> = z.output<(typeof requests)[Name]>;
export type Result<Name extends CallName> = Results[Name];

/** Checks a request against its schema and answers it. Rejects with a `UserError` for what the user can mend. */
export type Engine = <Name extends CallName>(name: Name, request: Request<Name>, job?: Job) => Promise<Result<Name>>;
