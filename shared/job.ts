export interface Progress {
  /** What is being done, in the user's words: "Tagging words". */
  stage: string;
  /** How much of this stage is done, 0 to 1; absent while the total is unknown. */
  fraction?: number;
  /** While a model is trained: its loss after each epoch or round so far. */
  losses?: number[];
}

/** The caller's hold on a long call. */
export interface Job {
  signal: AbortSignal;
  report: (progress: Progress) => void;
}

/** For callers that neither watch nor cancel. */
export const unattended: Job = { signal: new AbortController().signal, report: () => undefined };

/** Between two stretches of long work: lets quick calls and a cancellation in, and reports what comes next. */
export async function checkpoint(job: Job, progress: Progress): Promise<void> {
  job.report(progress);
  await new Promise((resolve) => setTimeout(resolve));
  job.signal.throwIfAborted();
}

/** The job of the items from `first` up to `end`, of which there are `total`. */
export const partOf = (job: Job, first: number, end: number, total: number): Job => ({
  ...job,
  report: ({ stage, fraction = 0 }) => job.report({ stage, fraction: (first + fraction * (end - first)) / total }),
});

const TURN_MILLISECONDS = 15;

/** Calls `step` for each number below `count`, with a checkpoint whenever it has held the thread for a turn. */
export async function inTurns(job: Job, stage: string, count: number, step: (i: number) => void): Promise<void> {
  for (let i = 0; i < count;) {
    const end = performance.now() + TURN_MILLISECONDS;
    do step(i++);
    while (i < count && (i % 8 !== 0 || performance.now() < end));
    if (i < count) await checkpoint(job, { stage, fraction: i / count });
  }
}
