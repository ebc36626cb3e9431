import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from './fixtures';
import { button, choose } from './steps';

export const fixture = (name) => join(import.meta.dirname, '../fixtures', name);

/** Every table of IndexedDB that has records, read without the app's code. */
export async function storedRecords(page) {
  return page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('lexloom'));
    const tables = {};
    for (const name of database.objectStoreNames) {
      const records = await answer(database.transaction(name).objectStore(name).getAll());
      if (name !== 'progress' && records.length > 0) tables[name] = records;
    }
    database.close();
    return tables;
  });
}

/** The bytes of every file under a folder, by path within it. */
export async function filesIn(folder) {
  const entries = (await readdir(folder, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    await Promise.all(paths.map(async (path) => [path.slice(folder.length + 1), await readFile(path)])),
  );
}

/** The parts of the data folder in which a word can be found. */
export async function foldersHolding(app, word) {
  return Object.entries(await filesIn(app.dataDir))
    .filter(([, bytes]) => bytes.includes(word) || bytes.includes(word, 0, 'utf16le'))
    .map(([path]) => path.split('/')[0]);
}

export async function openProject(app, path = fixture('project-1.lexloom')) {
  await app.answerOpenDialog(path);
  await button(app.page, 'Open a project file…').click();
  await expect(app.page.getByText('Opened “Wind”.')).toBeVisible();
}

export async function exportProject(app, name) {
  const path = await app.answerSaveDialog(name);
  await choose(app.page, 'Switch project', 'Export project…');
  await expect(app.page.getByText(`Saved ${path}`, { exact: true })).toBeVisible();
  return path;
}

/** Opens the current project from its file in a fresh data folder, and gives the new page. */
export async function moveProject(app) {
  const projectFile = await exportProject(app, 'project.lexloom');
  await app.electron.close();
  await rm(app.dataDir, { recursive: true });
  const elsewhere = await app.launch();
  await elsewhere.getByLabel('Project name').waitFor();
  await app.drop(projectFile);
  return elsewhere;
}
