import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'lexloom-storage-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
