import { spawnSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { provideElectron } from '../../build/electron-runtime';
import { expect, test } from './fixtures';

const sizeOf = (app) => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize());

test('the window opens as it was left, unless its display has gone', async ({ app }) => {
  const firstSize = await sizeOf(app);
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(900, 600));
  await expect.poll(() => sizeOf(app)).toEqual([900, 600]);
  await app.relaunch();
  expect(await sizeOf(app)).toEqual([900, 600]);

  await app.electron.close();
  const state = { bounds: { x: 20_000, y: 0, width: 900, height: 600 }, maximized: false };
  await writeFile(join(app.dataDir, 'window-state.json'), JSON.stringify(state));
  await app.launch();
  expect(await sizeOf(app)).toEqual(firstSize);
});

test('a second instance hands over to the first and quits', async ({ app }) => {
  await app.electron.evaluate(({ app }) => void app.once('second-instance', () => (globalThis.handedOver = true)));
  expect(spawnSync(provideElectron(), app.args, { timeout: 60_000 }).status).toBe(0);
  await expect.poll(() => app.electron.evaluate(() => globalThis.handedOver)).toBe(true);
  expect(app.electron.windows()).toHaveLength(1);
});

test('text and bytes are saved where the user says, and a failure names its cause', async ({ app, page }) => {
  const path = await app.answerSaveDialog('terms.csv');
  await page.evaluate(() => window.lexloom.saveFile({ name: 'terms.csv', content: 'ريح\n' }));
  expect(await readFile(path, 'utf8')).toBe('ريح\n');
  await page.evaluate(() => window.lexloom.saveFile({ name: 'terms.csv', content: Uint8Array.of(0, 255) }));
  expect([...(await readFile(path))]).toEqual([0, 255]);

  await app.answerSaveDialog('gone/terms.csv');
  expect(await page.evaluate(() => window.lexloom.saveFile({ name: 'terms.csv', content: '' }))).toMatchObject({
    name: 'UserError',
    message: expect.stringContaining('its folder does not exist'),
  });
});
