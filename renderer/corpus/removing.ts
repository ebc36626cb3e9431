import pLimit from 'p-limit';
import type { SourceRecord } from '#shared/storage/project-records';
import { UserError } from '#shared/user-error';
import { read, writeRows } from '../db/database';
import type { CallOptions } from '../engine';
import { continues, originOf, sift } from './sift';

/** Each change follows from the sources as the last one left them. */
const inTurn = pLimit(1);

const putAll = (sources: SourceRecord[]) => writeRows(sources.map((record) => ({ table: 'sources', record })));

/** The sources of its project as they stand now, whichever project is open. */
async function keptBeside({ projectId }: SourceRecord): Promise<SourceRecord[]> {
  const all = await read('sources', projectId);
  return all.filter(({ deletedAt }) => deletedAt === undefined).sort((a, b) => a.createdAt - b.createdAt);
}

/** Sifts some of the `sources` again, each after those before it. */
async function siftAgain(sources: SourceRecord[], isStale: (source: SourceRecord) => boolean, options: CallOptions) {
  const standing = [...sources];
  const changed = [] as SourceRecord[];
  for (const [place, source] of sources.entries()) {
    if (isStale(source)) changed.push((standing[place] = await sift(source, standing, options)));
  }
  return changed;
}

/** Later sources get back the documents that were left out of them because this one had them. */
export const removeSource = (source: SourceRecord, options: CallOptions) =>
  inTurn(async () => {
    const others = (await keptBeside(source)).filter(({ id }) => id !== source.id);
    const changed = await siftAgain(others, (other) => Boolean(other.sifted) && continues(other, source), options);
    await putAll([{ ...source, deletedAt: Date.now() }, ...changed]);
  });

/**
 * Puts one source back as it was, among the others as they are now. With `wasKept`, the change to take back had left it
 * in the project, so that its absence is a later removal, which stands.
 */
export const restoreSource = (source: SourceRecord, { wasKept = false } = {}) =>
  inTurn(async () => {
    const kept = await keptBeside(source);
    const others = kept.filter(({ id }) => id !== source.id);
    if (wasKept && others.length === kept.length) throw new UserError(`“${source.name}” has been removed since.`);
    const all = [...others, source].sort((a, b) => a.createdAt - b.createdAt);
    const changed = await siftAgain(all, (each) => each === source || continues(each, source), {});
    const twin = others.find((other) => originOf(other) === originOf(source));
    if (twin || changed.some(({ documents }) => documents === 0)) {
      throw new UserError(`“${source.name}” was not brought back: its documents have been imported again.`);
    }
    await putAll(changed);
  });
