import { open, readdir, readFile, rm, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { encodeRow } from '#shared/storage/row';
import { createBackup } from '../../electron/storage/backup';
import { expect, test } from './fixtures';
import { button, choose, goTo } from './steps';
import { exportProject, filesIn, foldersHolding, openProject, storedRecords } from './storage-steps';

const resetDatabase = (page) =>
  page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase('lexloom').onsuccess = resolve)));

async function addProject(page, name) {
  await choose(page, 'Switch project', 'New project…');
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
  await button(page, `Switch project: ${name}`).waitFor();
}

/** LevelDB moves records from its log into table files only once it has a few megabytes of them. */
const fillLog = (page) =>
  page.evaluate(async () => {
    const request = indexedDB.open('filler');
    request.onupgradeneeded = () => request.result.createObjectStore('noise');
    await new Promise((resolve) => (request.onsuccess = resolve));
    for (let key = 0; key < 200; key++) {
      const transaction = request.result.transaction('noise', 'readwrite');
      transaction.objectStore('noise').put(crypto.getRandomValues(new Uint8Array(50_000)), key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    }
    request.result.close();
  });

async function zeroDatabaseFiles(app) {
  const folder = join(app.dataDir, 'IndexedDB');
  const tableFiles = async () => (await readdir(folder, { recursive: true })).filter((path) => path.endsWith('.ldb'));
  await fillLog(app.page);
  await expect.poll(tableFiles).not.toEqual([]);
  for (const path of await tableFiles()) {
    const file = await open(join(folder, path), 'r+');
    await file.write(Buffer.alloc(4096), 0, 4096, 0);
    await file.close();
  }
}

for (const [name, harm] of [
  ['damaged', zeroDatabaseFiles],
  ['reset', (app) => resetDatabase(app.page)],
]) {
  test(`erasing a project from a database that is ${name} keeps every other`, async ({ app, page }) => {
    await openProject(app);
    const state = [await storedRecords(page), await filesIn(join(app.dataDir, 'sources'))];
    await addProject(page, 'Old');
    await choose(page, 'Switch project', 'Delete project');
    page = await app.relaunch();
    await choose(page, 'Switch project', 'Erase “Old”…');
    await harm(app);
    await button(page, 'Erase for good').dblclick();
    await expect(page.getByText('Erased “Old”.')).toBeVisible();
    page = await app.relaunch();
    expect([await storedRecords(page), await filesIn(join(app.dataDir, 'sources'))]).toEqual(state);
    app.errors.length = 0;
  });
}

test('an export from a database that was reset holds the whole project', async ({ app, page }) => {
  await openProject(app);
  const whole = await readFile(await exportProject(app, 'before.lexloom'));
  await resetDatabase(page);
  const after = await readFile(await exportProject(app, 'after.lexloom'));
  expect(after.length).toBeGreaterThan(0.95 * whole.length);
});

test('with the journal cut and the database gone, the notice says that work may be missing', async ({ app, page }) => {
  await openProject(app);
  await addProject(page, 'Late');
  await app.electron.close();
  const journal = join(app.dataDir, 'backup/journal-1.log');
  await truncate(journal, (await readFile(journal)).lastIndexOf('\n', -2) + 1);
  await rm(join(app.dataDir, 'IndexedDB'), { recursive: true });
  page = await app.launch();
  await expect(page.getByText('some work may be missing')).toBeVisible();
  await expect(page.getByText('Nothing was lost')).toHaveCount(0);
});

test('a data folder with a blank threshold is mended, and no such record is taken again', async ({ app, page }) => {
  await openProject(app);
  const [{ id: studyId }] = (await storedRecords(page)).studies;
  const record = {
    id: 'blank',
    time: 1,
    author: '',
    studyId,
    kind: 'rule',
    rule: { average: 'median', threshold: '' },
  };
  const rows = [encodeRow({ table: 'goldEvents', record })];
  expect(await page.evaluate((rows) => window.lexloom.backup.append({ rows }), rows)).toMatchObject({ ok: false });

  await app.electron.close();
  const backup = createBackup(join(app.dataDir, 'backup'));
  await backup.open();
  await backup.append(rows);
  page = await app.launch();
  await exportProject(app, 'mended.lexloom');
  expect((await storedRecords(page)).goldEvents.find(({ id }) => id === 'blank').rule.threshold).toBe(5);
});

test('opening a project file brings back a source that was removed', async ({ app, page }) => {
  await openProject(app);
  const path = await exportProject(app, 'whole.lexloom');
  await goTo(page, 'Corpus');
  await button(page, 'Remove notes.jsonl').click();
  await expect(button(page, 'Remove notes.jsonl')).toHaveCount(0);
  page = await app.relaunch();
  await app.drop(path);
  await goTo(page, 'Corpus');
  await expect(page.getByText('180 documents').first()).toBeVisible();
});

test('choices that version 1 kept in Local Storage move into the project, and leave no trace', async ({
  app,
  page,
}) => {
  await openProject(app);
  const [{ id }] = (await storedRecords(page)).projects;
  await page.evaluate((id) => {
    localStorage.setItem('keyphrase document', JSON.stringify({ [id]: 7 }));
    localStorage.setItem('comparison', JSON.stringify({ 'lexicon of an erased project': { seeds: ['quokka'] } }));
  }, id);
  page = await app.relaunch();
  await expect(button(page, 'Switch project: Wind')).toBeVisible();
  expect((await storedRecords(page)).projects[0].choices.keyphraseDocument).toBe(7);
  await app.electron.close();
  expect(await foldersHolding(app, 'quokka')).toEqual([]);
  await app.launch();
});
