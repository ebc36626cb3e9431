import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './fixtures';
import { addSource, button, choose, createProject, unfoldVectors } from './steps';
import { exportProject, foldersHolding } from './storage-steps';

const stored = (app) => readdir(join(app.dataDir, 'sources'));

async function addText(app, name, text, section = undefined) {
  await addSource(app, await app.writeFile(name, text), section);
  await expect(app.page.getByRole('listbox', { name: 'Documents' })).toContainText(text);
}

test.beforeEach(async ({ app, page }) => {
  await createProject(page, 'Animals');
  await addText(app, 'first.txt', 'The quokka eats a leaf.');
});

test('removed text and vectors leave the project file at once, and the disk when undo has lapsed', async ({
  app,
  page,
}) => {
  await addText(app, 'second.txt', 'The wombat digs.', 'Sources');
  await app.answerOpenDialog(await app.writeFile('own.vec', '2 2\nquokka 1 0\nwombat 0 1\n'));
  await unfoldVectors(page);
  await button(page, 'Load vectors…').click();
  await button(page, 'Remove own.vec').click();
  await button(page, 'Remove first.txt').click();

  const entries = Object.values(unzipSync(await readFile(await exportProject(app, 'animals.lexloom'))));
  const text = entries.map((entry) => strFromU8(entry)).join();
  expect([text.includes('wombat'), text.includes('quokka')]).toEqual([true, false]);
  await expect.poll(() => stored(app)).toHaveLength(1);
  await app.electron.close();
  expect(await foldersHolding(app, 'quokka')).toEqual([]);
  await expect((await app.launch()).getByRole('listbox', { name: 'Documents' })).toContainText('The wombat digs.');
});

test('text stays for undo and for another project, and a removal just before quitting is finished', async ({
  app,
  page,
}) => {
  await button(page, 'Remove first.txt').click();
  await button(page, 'Undo').click();
  await choose(page, 'Switch project', 'New project…');
  await page.getByRole('textbox', { name: 'Name' }).fill('Other');
  await page.keyboard.press('Enter');
  await addText(app, 'same/first.txt', 'The quokka eats a leaf.');
  await addText(app, 'second.txt', 'The wombat digs.', 'Sources');
  await button(page, 'Remove second.txt').click();
  await button(page, 'Remove first.txt').click();
  await expect(page.getByText('Bring your documents')).toBeVisible();

  page = await app.relaunch();
  await expect.poll(() => stored(app)).toHaveLength(1);
  await choose(page, 'Switch project', 'Animals');
  await expect(page.getByRole('listbox', { name: 'Documents' })).toContainText('The quokka eats a leaf.');
});

test('a double click imports one source and removes one, and the preview is blurred', async ({ app, page }) => {
  await page.getByLabel('Blur examples until asked').check();
  await app.answerOpenDialog(await app.writeFile('second.txt', 'The wombat digs.'));
  await button(page.getByRole('region', { name: 'Sources' }), 'Add files…').click();
  await expect(page.getByRole('dialog').getByRole('note')).toBeVisible();
  await expect(page.getByRole('group', { name: 'First rows' })).toBeHidden();
  await button(page, 'Import').dblclick();
  await button(page, 'Remove second.txt').waitFor();
  await button(page, 'Remove first.txt').dblclick({ delay: 150 });
  await expect(page.getByText('Removed “first.txt”')).toBeVisible();
  await expect((await app.relaunch()).getByRole('button', { name: /^Remove .*txt/ })).toHaveCount(1);
});

test('undo brings back its own source alone', async ({ app, page }) => {
  const post = (id) => JSON.stringify({ id, text: `Post ${id} is about the ${id}.` });
  await addSource(app, await app.writeFile('a.jsonl', ['emu', 'owl'].map(post).join('\n')), 'Sources');
  await addSource(app, await app.writeFile('b.jsonl', ['owl', 'yak'].map(post).join('\n')), 'Sources');
  const undo = (name) => button(page.getByRole('status').filter({ hasText: name }), 'Undo').click();
  const sources = page.getByRole('region', { name: 'Sources' }).getByRole('listitem');
  await button(page, 'Remove a.jsonl').click();
  await button(page, 'Remove b.jsonl').click();
  await undo('a.jsonl');
  await expect(sources).toHaveText([/first/, /a.jsonl\s*2 documents/]);
  await undo('b.jsonl');
  await expect(sources).toHaveText([/first/, /a.jsonl\s*2 documents/, /b.jsonl\s*1 document/]);
});
