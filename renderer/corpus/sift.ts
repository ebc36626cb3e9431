import type { SourceRecord } from '#shared/storage/project-records';
import { releaseFiles } from '../db/stored-files';
import { call, type CallOptions } from '../engine';

/** The id of a source's documents as they were imported. */
export const originOf = ({ sourceId, sifted }: SourceRecord) => sifted?.from ?? sourceId;

/** Whether one source adds to the text of another. Each contrast corpus stands alone. */
export const continues = (later: SourceRecord, earlier: SourceRecord) =>
  later.role !== 'contrast' && later.role === earlier.role && later.createdAt > earlier.createdAt;

/** A source without the documents that those it continues already have, and with its duplicates counted or dropped. */
export async function sift(
  source: SourceRecord,
  among: SourceRecord[],
  options: CallOptions,
  keepDuplicates = source.sifted?.keepDuplicates ?? true,
): Promise<SourceRecord> {
  const after = among.filter((other) => continues(source, other)).map(({ sourceId }) => sourceId);
  const request = { source: originOf(source), after };
  const { copies, duplicates } = await call('countRepeats', request, options);
  if (copies === 0 && keepDuplicates && !source.sifted) return { ...source, duplicates };

  const { id, documents } = await call('dropRepeats', { ...request, keepDuplicates }, options);
  releaseFiles(source.sourceId, id);
  const counts = { documents, copies, duplicates: keepDuplicates ? duplicates : 0 };
  return { ...source, ...counts, sourceId: id, sifted: { from: request.source, keepDuplicates } };
}

/** The sources that are not removed, each sifted in its turn. One that is left with no document is removed. */
export async function siftAgain(sources: SourceRecord[], options: CallOptions): Promise<SourceRecord[]> {
  const sifted: SourceRecord[] = [];
  for (const source of sources.toSorted((a, b) => a.createdAt - b.createdAt)) {
    if (source.deletedAt === undefined) sifted.push(await sift(source, sifted, options));
  }
  return sifted.map((source) => (source.documents > 0 ? source : { ...source, deletedAt: Date.now() }));
}
