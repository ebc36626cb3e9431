import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

export const projectBytes = readFileSync(new URL('../../fixtures/project-1.lexloom', import.meta.url));

/** The fixture, with the text of each entry whose name starts with a key changed, and with more entries. */
export function changedProject(changes, added = {}) {
  const entries = Object.entries(unzipSync(projectBytes)).map(([name, bytes]) => {
    const change = Object.entries(changes).find(([start]) => name.startsWith(start))?.[1];
    return [name, change ? strToU8(change(strFromU8(bytes))) : bytes];
  });
  return zipSync({ ...Object.fromEntries(entries), ...added });
}
