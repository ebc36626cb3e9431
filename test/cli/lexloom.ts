import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { distDir } from '../../build/locations';

export const jsonLines = (texts) => texts.map((text, i) => `${JSON.stringify({ id: `d${i + 1}`, text })}\n`).join('');

/** A fresh folder with these files and its own cache, and the built command line run in it. */
export function inFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'lexloom-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  function run(command) {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [join(distDir, 'node', 'cli.js'), ...command.split(' ')],
      {
        cwd: folder,
        env: { ...process.env, LEXLOOM_CACHE: join(folder, 'cache') },
        encoding: 'utf8',
      },
    );
    return { status, stdout, stderr };
  }
  return { folder, run, json: (command) => JSON.parse(run(`${command} --format json`).stdout) };
}
