import { cached } from '../cached';
import type { Host } from '../host';
import type { Job } from '../job';
import { SharedWork } from '../shared-work';
import type { Corpus, CorpusText } from './corpus';

/** An open corpus, and the means to compute more from it. */
export interface Context<Open extends CorpusText = Corpus> {
  host: Host;
  corpus: Open;
  job: Job;
}

/** For work that is right on a corpus of any size. */
export type TextContext = Context<CorpusText>;

const KEPT_PER_CORPUS = 48;
const derived = new WeakMap<CorpusText, SharedWork<unknown>>();

/** What `build` gives for this corpus and key, computed once while the corpus stays open. */
export function derive<Value, Open extends CorpusText = Corpus>(
  context: Context<Open>,
  key: readonly unknown[],
  build: (context: Context<Open>) => Value | Promise<Value>,
): Promise<Value> {
  const { host, corpus } = context;
  const work = derived.get(corpus) ?? new SharedWork(KEPT_PER_CORPUS);
  derived.set(corpus, work);
  return work.get(key, context.job, async (job) => build({ host, corpus, job })) as Promise<Value>;
}

/** As `derive`, for plain data that takes long enough to be kept in the disk cache too. */
export function deriveCached<Value, Open extends CorpusText = Corpus>(
  context: Context<Open>,
  key: readonly unknown[],
  build: (context: Context<Open>) => Value | Promise<Value>,
): Promise<Value> {
  return derive(context, key, (own) => cached(own.host, [own.corpus.id, ...key], async () => build(own)));
}

/** For work that runs beside other work, whose progress is the one that is shown. */
export const silenced = <Own extends TextContext>(context: Own): Own => ({
  ...context,
  job: { ...context.job, report: () => undefined },
});
