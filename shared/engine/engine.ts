import { checked } from '../checked';
import { openCorpus, type Corpus } from '../corpus/corpus';
import type { Means } from '../corpus/handlers';
import type { Host } from '../host';
import { unattended, type Job } from '../job';
import { SharedWork } from '../shared-work';
import { UserError } from '../user-error';
import type { FileHandlers } from './file-requests';
import { handlers, requests, type CallName, type Request, type Result } from './protocol';

/** The corpus being worked on and one more, such as the one it grew from. */
const OPEN_CORPORA = 2;

/** Checks a request against its schema and answers it. Rejects with a `UserError` for what the user can mend. */
type Engine = <Name extends CallName>(name: Name, request: Request<Name>, job?: Job) => Promise<Result<Name>>;

export function createEngine(host: Host, fileHandlers?: FileHandlers): Engine {
  const corpora = new SharedWork<Corpus>(OPEN_CORPORA);
  const answers = new Map<string, (request: never, means: Means) => unknown>(
    Object.entries({ ...handlers, ...fileHandlers }),
  );

  return async (name, request, job = unattended) => {
    const answer = answers.get(name);
    if (!answer) throw new UserError(`There is no call named "${name}".`);
    // A misspelt field would otherwise be passed over, and the answer would be to another question.
    const parsed = checked<unknown>(`The request for ${name}`, requests[name].strict(), request);
    const open: Means['open'] = async (ref) => ({
      host,
      job,
      corpus: await corpora.get(ref, job, (own) => openCorpus(host, ref, own)),
    });
    return (await answer(parsed as never, { host, job, open })) as Result<typeof name>;
  };
}
