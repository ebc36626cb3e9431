import { readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import type { Job } from '#shared/job';
import { interruptedJob, subjectOf, type InterruptedJob } from '#shared/storage/interrupted-job';

/** Filling the memory takes longer than this, and the calls behind each key press take less. */
const LONG_MILLISECONDS = 300;

/** Lists long jobs in a file while they run. Any that the next start finds there may be what ended the app. */
export function createJobLog(file: string) {
  let interrupted = readJobs(file);
  const running = new Set<InterruptedJob>();

  function save(): void {
    try {
      // Only the process can die of a job, so the system's buffers are safe enough.
      writeFileAtomic.sync(file, JSON.stringify([...interrupted, ...running]), { fsync: false });
    } catch {
      // A full disk is no reason to stop a job.
    }
  }

  return {
    async run<Value>(request: unknown, job: Job, work: (job: Job) => Promise<Value>): Promise<Value> {
      const entry = subjectOf(request);
      const timer = setTimeout(() => {
        running.add(entry);
        save();
      }, LONG_MILLISECONDS);
      const report: Job['report'] = (progress) => {
        // What follows a colon is a running count.
        const [stage] = progress.stage.split(':');
        const changed = stage !== entry.stage;
        entry.stage = stage;
        if (changed && running.has(entry)) save();
        job.report(progress);
      };
      try {
        return await work({ ...job, report });
      } finally {
        clearTimeout(timer);
        if (running.delete(entry)) save();
      }
    },

    /** A job on a corpus stays listed until it is released, since screens start such jobs unasked. */
    takeInterrupted(): InterruptedJob[] {
      const found = interrupted;
      interrupted = found.filter(({ corpus }) => corpus !== undefined).map((job) => ({ ...job, told: true }));
      if (found.length > 0) save();
      return found;
    },

    release(corpus: string): void {
      interrupted = interrupted.filter((job) => job.corpus !== corpus);
      save();
    },

    /** The user is quitting, which is no fault of the jobs. */
    close(): void {
      running.clear();
      save();
    },
  };
}

function readJobs(file: string): InterruptedJob[] {
  try {
    return z.array(interruptedJob).parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return [];
  }
}
