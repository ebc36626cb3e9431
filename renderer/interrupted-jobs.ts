import { unwrap } from '#shared/outcome';
import { subjectOf, type InterruptedJob } from '#shared/storage/interrupted-job';
import { UserError } from '#shared/user-error';
import { announce } from './ui/notices';

let held: InterruptedJob[] = [];

/** Screens ask again for what they need once the page is new. */
async function tryAgain(corpus: string): Promise<void> {
  unwrap(await window.lexloom.releaseJobs({ corpus }));
  location.reload();
}

function tell({ stage, method, corpus }: InterruptedJob): void {
  const details = [stage, method && `method ${method}`].filter(Boolean).join(', ');
  announce(
    `Lexloom ended unexpectedly during a job${details && ` (${details})`}, perhaps for lack of memory. ` +
      'Your work is safe, and the job was not started again.',
    corpus === undefined ? undefined : { label: 'Try again', run: () => tryAgain(corpus) },
  );
}

/** Has to finish before the first call. */
export async function holdInterruptedJobs(): Promise<void> {
  // Of the calls that shared one piece of work, the one that says most about it.
  held = unwrap(await window.lexloom.interruptedJobs()).sort(
    (a, b) => Number(Boolean(b.stage)) - Number(Boolean(a.stage)),
  );
  const fresh = held.find(({ told }) => !told);
  if (fresh) tell(fresh);
}

/** A job that may have ended the app runs again only when the user says so. */
export function refuseIfHeld(request: unknown): void {
  if (held.length === 0) return;
  const { corpus } = subjectOf(request);
  const job = held.find((each) => corpus !== undefined && each.corpus === corpus);
  if (!job) return;
  tell(job);
  throw new UserError('Work on this corpus is paused, because Lexloom ended unexpectedly during it.');
}
