import { sum } from 'd3-array';
import { cached } from '../../cached';
import type { Host } from '../../host';
import type { Job } from '../../job';
import { UserError } from '../../user-error';
import { ROOM } from './limits';

type IndexKind = keyof typeof ROOM;

/** The rest is for the system and the window. */
const USABLE_SHARE = 0.75;

const roomFor = ({ memory }: Host, kind: IndexKind) => Math.floor((USABLE_SHARE * memory) / ROOM[kind].bytes);

export function checkCharacters(host: Host, kind: IndexKind, characters: number): void {
  const limit = ROOM[kind].characters;
  const work = kind === 'full' ? 'for this kind of work' : 'for one corpus';
  if (characters > limit)
    throw new UserError(`The corpus has over ${limit.toLocaleString('en')} characters, which is the limit ${work}.`);
  if (characters > roomFor(host, kind)) {
    const most = roomFor(host, kind).toLocaleString('en', { maximumSignificantDigits: 2 });
    throw new UserError(
      `The corpus is too large for this computer: its ${(host.memory / 2 ** 30).toFixed(1)} GB of memory can index ` +
        `about ${most} characters ${work}. Use a part of the corpus, or a computer with more memory.`,
    );
  }
}

/** No fewer than the sources' characters, where their sizes are known. */
export const sizeOf = async (host: Host, sources: readonly string[]): Promise<number> =>
  sum(await Promise.all(sources.map(async (id) => host.sourceSize?.(id))));

/** Whether some sources hold more characters than a limit. Only where their sizes leave doubt is their text counted. */
export async function exceeds(host: Host, sources: readonly string[], limit: number, job: Job): Promise<boolean> {
  if ((await sizeOf(host, sources)) <= limit) return false;
  return cached(host, ['exceeds', sources, limit], async () => {
    job.report({ stage: 'Measuring the corpus' });
    let characters = 0;
    for (const id of sources) {
      for await (const documents of host.readSource(id)) {
        job.signal.throwIfAborted();
        characters += sum(documents, ({ text }) => text.length);
        if (characters > limit) return true;
      }
    }
    return false;
  });
}

/** Refuses a corpus before any of it is indexed. */
export async function checkFits(host: Host, kind: IndexKind, sources: readonly string[], job: Job): Promise<void> {
  const limit = Math.min(ROOM[kind].characters, roomFor(host, kind));
  if (await exceeds(host, sources, limit, job)) checkCharacters(host, kind, limit + 1);
}
