import { spawnSync } from 'node:child_process';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeRow } from '#shared/storage/row';
import { expect, test } from './fixtures';
import { killRound, prepareKills } from './kill-rounds';
import { addSeeds, button, choose, fillDisk, goTo, listed } from './steps';
import { filesIn, fixture, openProject, storedRecords } from './storage-steps';

const inData = (app, name) => join(app.dataDir, name);
const remove = (app, name) => rm(inData(app, name), { recursive: true });

async function rename(page, name) {
  await choose(page, 'Switch project', 'Rename project…');
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
}

/** Closes the app, does something to its files, and opens it again. */
async function between(app, harm) {
  await app.electron.close();
  await harm();
  return app.launch();
}

/** Puts the fixture's database in place of the app's, at IndexedDB's `version`. */
async function plantDatabase(page, version = undefined) {
  const [header, ...lines] = (await readFile(fixture('database-1.jsonl'), 'utf8')).trim().split('\n');
  await page.evaluate(
    async ({ version, stores, position, rows }) => {
      indexedDB.deleteDatabase('lexloom');
      const request = indexedDB.open('lexloom', version);
      request.onupgradeneeded = () => {
        for (const [name, { keyPath, indexes }] of Object.entries(stores)) {
          const store = request.result.createObjectStore(name, { keyPath });
          for (const index of indexes) store.createIndex(index, index);
        }
        for (const { table, record } of rows) request.transaction.objectStore(table).put(record);
        request.transaction.objectStore('progress').put(position, 'position');
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    { ...JSON.parse(header), ...(version && { version }), rows: lines.map(decodeRow) },
  );
}

test('no confirmed rating or decision is lost to kill -9', async ({ app }) => {
  test.slow();
  await prepareKills(app);
  const confirmed = new Set<string>();
  for (const seed of [1, 2, 3, 4]) expect(await killRound(app, seed, confirmed)).toEqual([]);
  expect(confirmed.size).toBeGreaterThanOrEqual(4);
});

test('a database that is behind, wiped or corrupt is restored in full, and the app says so', async ({ app, page }) => {
  await openProject(app);
  const older = join(app.scratchDir, 'older');
  page = await between(app, () => cp(inData(app, 'IndexedDB'), older, { recursive: true }));
  await rename(page, 'Gale');
  await button(page, 'Switch project: Gale').waitFor();
  await expect(page.getByText('backup')).toHaveCount(0);
  const records = await storedRecords(page);

  const harms = {
    'was behind its backup. It restored 1 record': async () => {
      await remove(app, 'IndexedDB');
      await cp(older, inData(app, 'IndexedDB'), { recursive: true });
    },
    'was empty': () => Promise.all([remove(app, 'IndexedDB'), remove(app, 'Local Storage')]),
    'Nothing was lost': async () => {
      for (const [path, { length }] of Object.entries(await filesIn(inData(app, 'IndexedDB')))) {
        await writeFile(inData(app, `IndexedDB/${path}`), Buffer.alloc(length, 'noise'));
      }
    },
  };
  for (const [words, harm] of Object.entries(harms)) {
    page = await between(app, harm);
    await expect(page.getByText(words)).toBeVisible();
    expect(await storedRecords(page)).toEqual(records);
  }
});

test('a database that is reset while the app is open is restored, with the change that found it so', async ({
  app,
  page,
}) => {
  await openProject(app);
  const { lexiconEvents } = await storedRecords(page);
  await page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase('lexloom').onsuccess = resolve)));
  await rename(page, 'Gale');
  await expect(page.getByText('Nothing was lost')).toBeVisible();
  expect(await storedRecords(page)).toMatchObject({ lexiconEvents, projects: [{ name: 'Gale' }] });
});

test('the fixtures of version 1 open: a database without its backup, and a backup without its database', async ({
  app,
  page,
}) => {
  await plantDatabase(page);
  page = await between(app, () => remove(app, 'backup'));
  await expect(page.getByText('made a new one from its database')).toBeVisible();
  await expect(button(page, 'Switch project: Wind')).toBeVisible();
  const records = await storedRecords(page);

  page = await between(app, async () => {
    await Promise.all([remove(app, 'backup'), remove(app, 'IndexedDB')]);
    await cp(fixture('backup-1'), inData(app, 'backup'), { recursive: true });
  });
  expect(await storedRecords(page)).toEqual(records);
});

test('a newer database is refused and left as it is', async ({ app, page }) => {
  await plantDatabase(page, 30);
  const records = await storedRecords(page);
  const backup = await filesIn(inData(app, 'backup'));
  page = await app.relaunch();
  await expect(page.getByRole('alert')).toContainText('a database of version 3');
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: 'lexloom', version: 30 }]);
  expect([await storedRecords(page), await filesIn(inData(app, 'backup'))]).toEqual([records, backup]);
});

test('a change that the database or the journal refuses is shown as not saved, and never turns up', async ({
  app,
  page,
}) => {
  await openProject(app);
  const makeRoom = await fillDisk(page);
  await rename(page, 'Refused by the database');
  await expect(page.getByRole('alert')).toContainText('was not saved');
  await makeRoom();
  page = await app.relaunch();
  await expect(button(page, 'Switch project: Wind')).toBeVisible();

  await remove(app, 'backup');
  await rename(page, 'Refused by the journal');
  await expect(page.getByRole('alert')).toContainText('was not saved');
  await expect(button(page, 'Switch project: Wind')).toBeVisible();
  page = await app.relaunch();
  await expect(button(page, 'Switch project: Wind')).toBeVisible();
  app.errors.length = 0;
});

test('on a disk that is really full nothing looks saved, and work goes on once there is room', async ({ app }) => {
  await app.electron.close();
  await rm(app.dataDir, { recursive: true });
  await mkdir(app.dataDir);
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=64m', 'tmpfs', app.dataDir]).status === 0;
  let page = await app.launch();
  test.skip(!mounted, 'Needs the right to mount a small file system');
  try {
    await openProject(app);
    await goTo(page, 'Lexicon');
    await addSeeds(page, 'tower,');
    await expect(listed(page, 'Accepted')).toHaveCount(4);
    await expect(writeFile(inData(app, 'filler'), Buffer.alloc(64 * 2 ** 20))).rejects.toThrow('ENOSPC');
    // Longer than the room that is left in any file's last block.
    const terms = Array.from({ length: 300 }, (_, i) => `part${i}`);
    const paste = () => page.getByRole('combobox', { name: 'Seeds' }).fill(`${terms.join()},`);
    await paste();
    await expect(page.getByRole('alert')).toContainText(/was not saved.*the disk is full/);
    await expect(listed(page, 'Accepted')).toHaveCount(4);

    await remove(app, 'filler');
    await paste();
    await expect(listed(page, 'Accepted').first()).toHaveText('part299');
    const records = await storedRecords(page);
    page = await between(app, () => remove(app, 'IndexedDB'));
    expect(await storedRecords(page)).toEqual(records);
    app.errors.length = 0;
  } finally {
    spawnSync('umount', ['--lazy', app.dataDir]);
  }
});
