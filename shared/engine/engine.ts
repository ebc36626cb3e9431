import { checked } from '../checked';
import { openCorpus, openCorpusText, type Corpus, type CorpusText } from '../corpus/corpus';
import type { Means } from '../corpus/handlers';
import { LARGE_CHARACTERS } from '../corpus/indexing/limits';
import { exceeds } from '../corpus/indexing/size-check';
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
  const texts = new SharedWork<CorpusText>(1);
  const areLarge = new SharedWork<boolean>(OPEN_CORPORA);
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
    const openText: Means['openText'] = async (ref) =>
      (await areLarge.get(ref.sources, job, (own) => exceeds(host, ref.sources, LARGE_CHARACTERS, own)))
        ? { host, job, corpus: await texts.get(ref, job, (own) => openCorpusText(host, ref, own)) }
        : open(ref);
    return (await answer(parsed as never, { host, job, open, openText })) as Result<typeof name>;
  };
}
