import { sum } from 'd3-array';
import type { Host } from '../../host';
import type { Job } from '../../job';
import { UserError } from '../../user-error';
import { MAX_CHARACTERS } from './limits';

/** A million posts, about 100 million characters, take up to 2 GB to index and rank. */
const BYTES_PER_CHARACTER = 20;
/** The rest is for the system and the window. */
const USABLE_SHARE = 0.75;

const roomFor = ({ memory }: Host) => Math.floor((USABLE_SHARE * memory) / BYTES_PER_CHARACTER);

export function checkCharacters(host: Host, characters: number): void {
  if (characters > MAX_CHARACTERS) {
    throw new UserError(`The corpus has over ${MAX_CHARACTERS.toLocaleString('en')} characters, which is the limit.`);
  }
  if (characters > roomFor(host)) {
    const most = roomFor(host).toLocaleString('en', { maximumSignificantDigits: 2 });
    throw new UserError(
      `The corpus is too large for this computer: its ${(host.memory / 2 ** 30).toFixed(1)} GB of memory can index ` +
        `about ${most} characters. Use a part of the corpus, or a computer with more memory.`,
    );
  }
}

/** Refuses a corpus before any of it is indexed. Only where the sources' sizes leave doubt is their text counted. */
export async function checkFits(host: Host, sources: readonly string[], job: Job): Promise<void> {
  const sizes = await Promise.all(sources.map(async (id) => host.sourceSize?.(id)));
  if (sum(sizes) <= Math.min(MAX_CHARACTERS, roomFor(host))) return;
  job.report({ stage: 'Measuring the corpus' });
  let characters = 0;
  for (const id of sources) {
    for await (const { text } of host.readSource(id)) {
      job.signal.throwIfAborted();
      checkCharacters(host, (characters += text.length));
    }
  }
}
