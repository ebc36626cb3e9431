import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Host } from '#shared/host';

export const ownDistDir = join(import.meta.dirname, '..');

export function bundledResources(distDir = ownDistDir): Pick<Host, 'readResource'> {
  return { readResource: (name) => readFile(join(distDir, 'resources', name)) };
}
