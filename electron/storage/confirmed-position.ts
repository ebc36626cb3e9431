import { readdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const NAME = /^confirmed-(\d+)$/;

/**
 * The position of the last change that reached the journal, by which a journal that has lost its end is told from one
 * whose last write was torn. It is the name of an empty file, so no damage to the contents of files can touch it.
 */
export function createConfirmedPosition(folder: string) {
  let position: number | undefined;
  const pathOf = (of: number) => join(folder, `confirmed-${of}`);

  return {
    async read() {
      const digits = (await readdir(folder)).flatMap((name) => NAME.exec(name)?.[1] ?? []).at(0);
      return (position = digits === undefined ? undefined : Number(digits));
    },
    /** Never fails: the change is in the journal by now, and a position that lags behind claims too little. */
    async set(next: number) {
      try {
        await (position === undefined ? writeFile(pathOf(next), '') : rename(pathOf(position), pathOf(next)));
        position = next;
      } catch {
        await this.read().catch(() => undefined);
      }
    },
  };
}
