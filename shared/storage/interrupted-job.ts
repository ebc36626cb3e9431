import { z } from 'zod';

/** A job that was running when the app ended without quitting. */
export const interruptedJob = z.object({
  /** Its last report of progress. */
  stage: z.string().optional(),
  method: z.string().optional(),
  /** The sources of its corpus, if it had one. */
  corpus: z.string().optional(),
  /** Whether the user has been told of it. */
  told: z.boolean().optional(),
});
export type InterruptedJob = z.infer<typeof interruptedJob>;

const subject = z.object({
  method: z.string().optional(),
  corpus: z.object({ sources: z.array(z.string()) }).optional(),
});

/** What a request works on. Any call on a corpus may start to index it, so jobs are held back by corpus. */
export function subjectOf(request: unknown): InterruptedJob {
  const { method, corpus } = subject.safeParse(request).data ?? {};
  return { method, corpus: corpus?.sources.join() };
}
