import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';

const SCRIPT = join(import.meta.dirname, '../../build/offline-electron.sh');
/** A machine that lacks only xvfb, and whose apt-get says what it was asked and installs nothing. */
const TOOLS = {
  'dpkg-query': '[ "$3" = xvfb ] || printf installed',
  'apt-get': 'echo "ran apt-get $*"; [ "$2" = update ]',
};

/** What the script prints. With an answer, it runs on a terminal. */
function assemble(flag: string, answer?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'lexloom-tools-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, body] of Object.entries(TOOLS)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  const command = `bash "${SCRIPT}" "${folder}/electron" ${flag} 2>&1`;
  const [program, ...args] = answer === undefined ? ['bash', '-c', command] : ['script', '-qc', command, '/dev/null'];
  const env = { ...process.env, PATH: `${folder}:${process.env.PATH}` };
  return spawnSync(program, args, { env, input: `${answer ?? 'y'}\n`, encoding: 'utf8' }).stdout;
}

describe.runIf(process.platform === 'linux')('system packages', () => {
  test.each([['n'], [''], [undefined]])('are not installed after the answer %j, or without a terminal', (answer) => {
    const printed = assemble('--ask', answer);
    expect(printed).toContain('Nothing was installed');
    expect(printed).not.toContain('ran apt-get');
  });

  test('that are missing are installed after a yes, or where that was agreed before', () => {
    expect(assemble('--ask', 'y')).toMatch(/\[y\/N\][^]*ran apt-get -qq --yes install xvfb\s*$/);
    expect(assemble('')).toMatch(/ran apt-get -qq --yes install xvfb\s*$/);
  });
});
