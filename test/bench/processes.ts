import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { sort, transpose } from 'd3-array';
import { distDir } from '../../build/locations';

/** Threads share their process, so its usage is the whole command's. */
const REPORT_USAGE = `data:text/javascript,process.on('exit',()=>console.error('usage',JSON.stringify(process.resourceUsage())))`;

/** Runs a program to its end, and gives its wall-clock seconds and what it printed. */
export function timed(program: string, args: string[], env = {}) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { env: { ...process.env, ...env }, maxBuffer: 2 ** 31 });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout, stderr };
}

/** The built command line. Without a cache folder it uses none. */
export function lexloom(args: string[], cacheDir?: string) {
  // A process inherits its parent's peak memory, and this one holds much output, so a small shell stands between.
  const shell = ['-c', '"$@"; exit $?', 'sh', process.execPath];
  const command = [...shell, '--import', REPORT_USAGE, join(distDir, 'node', 'cli.js'), ...args];
  const { seconds, stdout, stderr } = timed('sh', cacheDir ? command : [...command, '--no-cache'], {
    LEXLOOM_CACHE: cacheDir,
  });
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(String(stderr).match(/^usage (.+)$/m)[1]);
  return { seconds, stdout, megabytes: maxRSS / 1024, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6 };
}

/** The median run of each program. They take turns, so that a slow spell of the machine falls on all alike. */
export function medianRuns(times: number, ...programs) {
  const rounds = Array.from({ length: times }, () => programs.map((run) => run()));
  return transpose(rounds).map((runs) => sort(runs, ({ seconds }) => seconds)[times >> 1]);
}

/** The peers' scripts lie in `peers/` beside the data folder, with one that installs their Python. */
export function peers(dataDir: string) {
  const script = (name: string) => join(dataDir, '..', 'peers', name);
  return { script, python: execFileSync('bash', [script('python-env.sh')], { encoding: 'utf8' }).trim() };
}
