import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { distDir } from '../../build/locations';

/** Threads share their process, so its peak is the whole command's. */
const REPORT_PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

/** Runs a program to its end, and gives its wall-clock seconds and what it printed. */
export function timed(program: string, args: string[], env = {}) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { env: { ...process.env, ...env }, maxBuffer: 2 ** 31 });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout, stderr };
}

/** The built command line. Without a cache folder it uses none. */
export function lexloom(args: string[], cacheDir?: string) {
  const command = ['--import', REPORT_PEAK, join(distDir, 'node', 'cli.js'), ...args];
  const { seconds, stderr } = timed(process.execPath, cacheDir ? command : [...command, '--no-cache'], {
    LEXLOOM_CACHE: cacheDir,
  });
  return { seconds, megabytes: Number(String(stderr).match(/peak (\d+)\s*$/)[1]) / 1024 };
}

export function medianRun(times: number, run) {
  return Array.from({ length: times }, run).sort((a, b) => a.seconds - b.seconds)[times >> 1];
}

/** The peers' scripts lie in `peers/` beside the data folder, with one that installs their Python. */
export function peers(dataDir: string) {
  const script = (name: string) => join(dataDir, '..', 'peers', name);
  return { script, python: execFileSync('bash', [script('python-env.sh')], { encoding: 'utf8' }).trim() };
}
