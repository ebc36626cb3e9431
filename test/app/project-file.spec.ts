import { spawnSync } from 'node:child_process';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { provideElectron } from '../../build/electron-runtime';
import { changedProject } from '../unit/storage/changed-project';
import { expect, test } from './fixtures';
import {
  addSeeds,
  button,
  choose,
  createProject,
  expectAccessible,
  goTo,
  listed,
  startWith,
  suggestions,
} from './steps';
import { exportProject, filesIn, fixture, foldersHolding, openProject, storedRecords } from './storage-steps';

const PROJECT = fixture('project-1.lexloom');
const stateOf = async (app) => [await storedRecords(app.page), await filesIn(join(app.dataDir, 'sources'))];

test('a project arrives whole in a fresh data folder, and opening it again doubles nothing', async ({ app, page }) => {
  await openProject(app);
  await goTo(page, 'Lexicon');
  const earlier = await exportProject(app, 'earlier.lexloom');
  await addSeeds(page, 'gearbox,');
  await expect(listed(page, 'Accepted')).toHaveCount(4);
  const later = await exportProject(app, 'later.lexloom');
  const state = await stateOf(app);
  expect(Object.keys(state[0])).toEqual(expect.arrayContaining(['goldEvents', 'keyphraseModels', 'ratingEvents']));
  expect(Object.keys(state[1])).toHaveLength(2);

  await app.drop(earlier);
  await expect(page.getByText('is already here, with all that the file holds')).toBeVisible();
  expect(await stateOf(app)).toEqual(state);

  await app.electron.close();
  await rm(app.dataDir, { recursive: true });
  page = await app.launch([earlier]);
  await goTo(page, 'Lexicon');
  await expect(listed(page, 'Accepted')).toHaveCount(3);
  await app.drop(later);
  await expect(listed(page, 'Accepted')).toHaveCount(4);
  await expect(suggestions(page).first()).toBeVisible();
  expect(await stateOf(app)).toEqual(state);
});

test('the menu, a second instance and the Finder each open a project, and bring back a deleted one', async ({
  app,
  page,
}) => {
  await createProject(page, 'Other');
  await app.answerOpenDialog(PROJECT);
  const ways = [
    () => app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('open').click()),
    () => spawnSync(provideElectron(), [...app.args, 'project-1.lexloom'], { cwd: fixture('.'), timeout: 60_000 }),
    () => app.electron.evaluate(({ app }, path) => app.emit('open-file', { preventDefault() {} }, path), PROJECT),
    // Over the Corpus screen, which would otherwise import it as text.
    () => app.drop(PROJECT),
  ];
  for (const open of ways) {
    await expect(button(page, 'Switch project: Other')).toBeVisible();
    await open();
    await expect(button(page, 'Switch project: Wind')).toBeVisible();
    await choose(page, 'Switch project', 'Delete project');
  }
  await choose(page, 'Switch project', 'Bring back “Wind”');
  await goTo(page, 'Lexicon');
  await expect(listed(page, 'Accepted')).toHaveCount(3);
});

test('a file that is cut, or reaches into another project, changes nothing', async ({ app, page }) => {
  await createProject(page, 'Other');
  await button(page, 'Switch project: Other').waitFor();
  const before = await storedRecords(page);
  const adding = (record) =>
    changedProject({ 'records.jsonl': (text) => text + JSON.stringify({ table: 'lexicons', record }) });
  const [wind] = (await readFile(fixture('database-1.jsonl'), 'utf8')).match(/(?<="projectId":")[^"]+/);
  const files = {
    'not the whole of one': (await readFile(PROJECT)).subarray(0, 2000),
    "not its project's": adding({ ...before.lexicons[0], id: 'new' }),
    'Nothing was imported': adding({ ...before.lexicons[0], projectId: wind }),
  };
  for (const [words, content] of Object.entries(files)) {
    await app.drop(await app.writeFile('odd.lexloom', content));
    await expect(page.getByRole('alert')).toContainText(words);
    await button(page, 'Dismiss').click();
  }
  expect(await storedRecords(page)).toEqual(before);
  app.errors.length = 0;
});

test('an erased project leaves no word of itself in the data folder, and the others stay whole', async ({
  app,
  page,
}) => {
  await openProject(app);
  const state = await stateOf(app);
  await choose(page, 'Switch project', 'Delete project');
  await startWith(app, ['The quokka eats a leaf.', 'A quokka and a wombat share the leaf.'], 'quokka,');
  expect(await foldersHolding(app, 'quokka')).toEqual(
    expect.arrayContaining(['IndexedDB', 'backup', 'engine-cache', 'sources']),
  );

  await choose(page, 'Switch project', 'Bring back “Wind”');
  await choose(page, 'Switch project', 'Project');
  await choose(page, 'Switch project', 'Delete project');
  await choose(page, 'Switch project', 'Erase “Project”…');
  await expect(page.getByRole('dialog')).toContainText('This cannot be undone');
  await expect(page.getByText('Undo', { exact: true })).toHaveCount(0, { timeout: 1000 });
  await expectAccessible(page);
  await button(page, 'Erase for good').click();
  await expect(page.getByText('Erased “Project”.')).toBeVisible();
  await app.electron.close();
  expect(await foldersHolding(app, 'quokka')).toEqual([]);

  page = await app.launch();
  expect(await stateOf(app)).toEqual(state);
  await expect(page.getByText('backup')).toHaveCount(0);
});
