/** Opens the built app. Arguments go to Electron. */
import { spawn } from 'node:child_process';
import { electronFlags, provideElectron } from './electron-runtime';
import { distDir } from './locations';

function giveUp(error: unknown): never {
  console.error(`Lexloom's window cannot open. ${error instanceof Error ? error.message : String(error)}`);
  console.error('The command line works without it: npx lexloom --help');
  process.exit(1);
}

try {
  const electron = provideElectron();
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    giveUp('There is no display. For a virtual one, run: xvfb-run -a npm start');
  }
  const app = spawn(electron, [distDir, ...electronFlags, ...process.argv.slice(2)], { stdio: 'inherit' });
  app.on('error', giveUp).on('exit', (code) => (process.exitCode = code ?? 1));
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => app.kill(signal));
} catch (error) {
  giveUp(error);
}
