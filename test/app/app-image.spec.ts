import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import config from '../../build/electron-builder';
import { provideElectron } from '../../build/electron-runtime';
import { distDir } from '../../build/locations';
import { expect, test } from './fixtures';

test('an AppImage passes no --no-sandbox, and opens no window unasked if its launcher adds that', async ({ app }) => {
  expect(config.appImage.executableArgs).toEqual([]);

  // The question comes before Playwright could attach, so a script answers it and then loads the real app.
  const script = await app.writeFile(
    'answer.mjs',
    `import { app, dialog } from 'electron';
    dialog.showMessageBox = async ({ buttons, defaultId }) => {
      const response = Number(process.env.ANSWER ?? defaultId);
      console.log(buttons[response]);
      return { response };
    };
    app.on('browser-window-created', () => (console.log('window'), setImmediate(() => app.exit())));
    await import(${JSON.stringify(pathToFileURL(join(distDir, 'node', 'main.js')))});`,
  );
  const run = (env) =>
    spawnSync(provideElectron(), [script, '--no-sandbox', `--user-data-dir=${join(app.scratchDir, 'other')}`], {
      env: { ...process.env, APPIMAGE: 'Lexloom.AppImage', ...env },
      encoding: 'utf8',
      timeout: 50_000,
    }).stdout.trim();
  expect(run({})).toBe('Quit');
  expect(run({ ANSWER: '1' })).toBe('Open without the sandbox\nwindow');
});
