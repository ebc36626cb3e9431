import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { rootDir } from './locations';

const require = createRequire(import.meta.url);
const packageDir = dirname(require.resolve('electron'));
const offlineDir = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'electron-41');
const isRoot = process.getuid?.() === 0;

/** SwiftShader gives WebGL where there is no GPU. Chromium refuses to start as root with its sandbox on. */
export const electronFlags = ['--enable-unsafe-swiftshader', ...(isRoot ? ['--no-sandbox'] : [])];

/** The path of Electron's executable: the one named or downloaded, else one assembled from system packages. */
export function provideElectron(): string {
  const named = process.env.ELECTRON_OVERRIDE_DIST_PATH !== undefined;
  if (named || existsSync(join(packageDir, 'path.txt'))) return require('electron') as string;

  const offline = join(offlineDir, 'electron');
  if (existsSync(offline)) return offline;

  console.error('Downloading Electron...');
  const download = spawnSync(process.execPath, [join(packageDir, 'install.js')], { encoding: 'utf8' });
  if (download.status === 0) return require('electron') as string;
  console.error(`Electron's download failed: ${/^\w*Error\b.*/m.exec(download.stderr)?.[0] ?? download.stderr}`);

  const needs = unmetOfflineNeeds();
  if (needs.length > 0) throw new Error(`Assembling Electron without its download needs ${needs.join(' and ')}.`);
  const script = join(rootDir, 'build', 'offline-electron.sh');
  const ask = process.env.LEXLOOM_INSTALL_PACKAGES === 'yes' ? [] : ['--ask'];
  if (spawnSync('bash', [script, offlineDir, ...ask], { stdio: 'inherit' }).status === 0) return offline;
  throw new Error('Electron was not assembled, for the reason shown above.');
}

function unmetOfflineNeeds(): string[] {
  const runs = (command: string) => spawnSync(command, ['--version']).status === 0;
  const needs = { "Debian's apt-get": runs('apt-get'), root: isRoot, micromamba: runs('micromamba') };
  return Object.entries(needs).flatMap(([need, met]) => (met ? [] : [need]));
}
