import type { z } from 'zod';
import type { Host } from '../host';
import type { Job } from '../job';
import type { CorpusRef } from './corpus-ref';
import type { Context, TextContext } from './derive';
import { sampleOf } from './sample';

/** What the engine lends to the answering of one call. */
export interface Means {
  host: Host;
  job: Job;
  open: (corpus: CorpusRef) => Promise<Context>;
  /** The same, unless the corpus is large. */
  openText: (corpus: CorpusRef) => Promise<TextContext>;
}

/** An answer for each of a domain's requests. A call's result is whatever its handler gives. */
export type Handlers<Requests extends Record<string, z.ZodType>> = {
  [Name in keyof Requests]: (request: z.output<Requests[Name]>, means: Means) => unknown;
};

/** A handler for a call about one corpus, which is opened first. */
export const onCorpus =
  <Request extends { corpus: CorpusRef }, Result>(answer: (context: Context, request: Request) => Result) =>
  async (request: Request, { open }: Means): Promise<Awaited<Result>> =>
    await answer(await open(request.corpus), request);

/** As `onCorpus`, for a call that a corpus of any size can answer. */
export const onText =
  <Request extends { corpus: CorpusRef }, Result>(answer: (context: TextContext, request: Request) => Result) =>
  async (request: Request, { openText }: Means): Promise<Awaited<Result>> =>
    await answer(await openText(request.corpus), request);

/** For a call whose answer a sample of a large corpus gives as well as the whole. */
export const onSample = <Request extends { corpus: CorpusRef }, Result>(
  answer: (context: Context, request: Request) => Result,
) =>
  onText(async (context, request: Request): Promise<Awaited<Result>> => await answer(await sampleOf(context), request));
