import { readdir, readFile, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import { addSeeds, button, createProject, goTo, importCorpus, suggestions } from './steps';

async function startWind(app) {
  await createProject(app.page, 'Wind');
  await importCorpus(app);
  await addSeeds(app.page, 'turbine, rotor,');
}

test('a job that was running when the app died waits until the user asks for it', async ({ app, page }) => {
  test.slow();
  await button(page, 'Open the sample').click();
  const logged = () => readFile(join(app.dataDir, 'jobs.json'), 'utf8').catch(() => '');
  await expect.poll(logged, { intervals: [20], timeout: 90_000 }).toMatch(/"corpus"[^}]*"stage"/);
  await app.kill();

  for (const start of [() => app.launch(), () => app.relaunch()]) {
    page = await start();
    await goTo(page, 'Lexicon');
    await expect(page.getByText(/ended unexpectedly during a job \(\w/)).toBeVisible();
    await expect(page.getByText('Work on this corpus is paused').first()).toBeVisible();
  }
  await button(page.getByRole('status'), 'Try again').click();
  await expect(suggestions(page).first()).toBeVisible({ timeout: 90_000 });
  await expect(page.getByText('ended unexpectedly')).toHaveCount(0);
  app.errors.length = 0;
});

test('a damaged cache is built again, with the same suggestions', async ({ app, page }) => {
  await startWind(app);
  const before = await suggestions(page).allInnerTexts();
  await app.electron.close();
  const cache = join(app.dataDir, 'engine-cache');
  const entries = await readdir(cache);
  expect(entries.length).toBeGreaterThan(0);
  for (const name of entries) await truncate(join(cache, name), 20);
  await expect(suggestions(await app.launch())).toHaveText(before);
});

test('a window that crashes can be reopened', async ({ app, page }) => {
  await createProject(page, 'Wind');
  await button(page, 'Switch project: Wind').waitFor();
  const shown = await app.electron.evaluate(async ({ BrowserWindow, dialog }) => {
    dialog.showMessageBox = () => new Promise((resolve) => setTimeout(resolve, 300, { response: 0 }));
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await new Promise((resolve) => webContents.once('did-finish-load', resolve));
    return webContents.executeJavaScript(`new Promise((resolve) => setInterval(() => {
      const rail = document.querySelector('nav');
      if (rail) resolve(rail.innerText);
    }, 20))`);
  });
  expect(shown).toContain('Wind');
});
