import type { z } from 'zod';
import type { Host } from '../host';
import type { Job } from '../job';
import type { CorpusRef } from './corpus-ref';
import type { Context } from './derive';

/** What the engine lends to the answering of one call. */
export interface Means {
  host: Host;
  job: Job;
  open: (corpus: CorpusRef) => Promise<Context>;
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
