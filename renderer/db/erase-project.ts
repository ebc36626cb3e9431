import { unwrap } from '#shared/outcome';
import { filesOfSource, recordsIn, storedIdsOf } from '#shared/storage/project-records';
import { encodeRow } from '#shared/storage/row';
import { refill, revision, rowsOfProject } from './database';
import { withCheckedContents } from './restore';

/** The only way in which records are ever removed. The main process empties the database with the backup. */
export function eraseProject(id: string): Promise<void> {
  return withCheckedContents(async ({ position, rows }) => {
    const own = rowsOfProject(rows, id);
    if (own.length === 0) return;
    const erased = new Set(own);
    const kept = { position: position + 1, rows: rows.filter((row) => !erased.has(row)) };
    const needed = storedIdsOf(kept.rows);
    const files = [...storedIdsOf(own), ...recordsIn(own, 'sources').flatMap(filesOfSource)].filter(
      (file) => !needed.has(file),
    );
    unwrap(await window.lexloom.backup.erase({ ...kept, rows: kept.rows.map(encodeRow), files }));
    await refill(kept, { fromScratch: true });
    revision.value++;
  });
}
