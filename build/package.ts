/** Packs the app in dist/ into release/. Arguments go to electron-builder: `npm run package -- --linux dir`. */
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { MODEL } from '#shared/encoder/model';
import { modelsDir } from '../electron/host/installed-model';
import { provideElectron } from './electron-runtime';
import { distDir, rootDir } from './locations';

const require = createRequire(import.meta.url);

/** electron-builder downloads Electron itself, so it needs telling only about one from somewhere else. */
function runtimeFlags(): string[] {
  const folder = dirname(provideElectron());
  if (folder.startsWith(dirname(require.resolve('electron')))) return [];
  const version = readFileSync(join(folder, 'version'), 'utf8').trim();
  return [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
}

// Desktop packages carry the pretrained model, which is fetched first if this machine lacks it.
execFileSync(process.execPath, [join(distDir, 'node', 'cli.js'), 'models', 'add'], { stdio: 'inherit' });
rmSync(join(distDir, 'models'), { recursive: true, force: true });
cpSync(join(modelsDir(), MODEL.id), join(distDir, 'models', MODEL.id), { recursive: true });

const config = ['--config', 'build/electron-builder.ts', ...runtimeFlags()];
const { status } = spawnSync(
  process.execPath,
  [require.resolve('electron-builder/cli.js'), ...config, ...process.argv.slice(2)],
  {
    cwd: rootDir,
    stdio: 'inherit',
  },
);
process.exitCode = status ?? 1;
