import { rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { workbook } from '../unit/formats/workbook';
import { expect, test } from './fixtures';
import { button, createProject, expectAccessible } from './steps';

const lines = (...texts) => texts.map((text) => JSON.stringify({ text })).join('\n');
const WIND = lines('The wind turns the rotor.', 'The rotor has three blades.');

const region = (page, name) => page.getByRole('region', { name });
const importButton = (page) => button(page, 'Import');

async function choose(app, path, opener = button(app.page, 'Choose files…')) {
  await app.answerOpenDialog(path);
  await opener.click();
}

async function importWind(app) {
  await choose(app, await app.writeFile('wind.jsonl', WIND));
  await expect(importButton(app.page)).toBeFocused();
  await app.page.keyboard.press('Enter');
  await expect(region(app.page, 'Summary')).toContainText(/Documents\s*2\s*Words\s*10/);
}

test.beforeEach(async ({ page }) => {
  await createProject(page, 'Wind');
  await expect(page.getByText('Bring your documents')).toBeVisible();
});

test('a corpus, its contrast and its language are there after a restart', async ({ app, page }) => {
  await importWind(app);
  await expect(region(page, 'Contrast corpora')).toContainText('Bundled general word frequencies');
  await expect(page.getByLabel('Language').locator(':checked')).toHaveText('English (detected)');
  await page.getByLabel('Language').selectOption('Dutch');

  const news = await app.writeFile('news/vote.txt', 'The vote is today.');
  await app.writeFile('news/photo.png', 'x');
  await choose(app, dirname(news), region(page, 'Contrast corpora').getByRole('button', { name: 'Add a folder…' }));
  await importButton(page).click();
  await expect(page.getByText('photo.png: not a kind that Lexloom reads')).toBeVisible();
  await expectAccessible(page);

  const reopened = await app.relaunch();
  await expect(region(reopened, 'Sources')).toContainText(/wind\.jsonl\s*2 documents/);
  await expect(region(reopened, 'Contrast corpora')).toContainText(/news\s*1 document/);
  await expect(reopened.getByLabel('Language')).toHaveValue('nl');
});

test('a dropped table asks for its text column and the order of its dates', async ({ app, page }) => {
  const table = 'Question;Answer;Date\nHow was the <b>wind</b>?;It was far too strong for us;01/02/2024\n';
  await app.drop(await app.writeFile('survey.csv', table));
  await expect(page.getByRole('cell', { name: 'How was the <b>wind</b>?' })).toBeVisible();
  await expect(importButton(page)).toBeDisabled();
  await page.getByLabel('Role of Answer').selectOption('text');
  await expect(page.getByText('01/02/2024 can be read two ways')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Date order').selectOption('Day first');
  await importButton(page).click();
  await expect(region(page, 'Summary')).toContainText(/Documents\s*1\s*Words\s*7/);
  await expect(region(page, 'Sources')).not.toContainText('warning');
});

test('a text file in another encoding can be read a line a document', async ({ app, page }) => {
  await choose(app, await app.writeFile('old.txt', Buffer.from('café au lait\nthé vert\n', 'latin1')));
  await expect(page.getByRole('alert')).toContainText('old.txt: not UTF-8 text');
  await page.getByLabel('Encoding').selectOption('Western (Windows)');
  await page.getByLabel('Each line is a document').check();
  await expect(page.getByRole('cell', { name: 'thé vert', exact: true })).toBeVisible();
  await importButton(page).click();
  await expect(region(page, 'Sources')).toContainText('2 documents');
});

test('the same documents again are reported, and the counts stay', async ({ app, page }) => {
  await importWind(app);
  await choose(app, await app.writeFile('copy.jsonl', WIND), region(page, 'Sources').getByText('Add files…'));
  await importButton(page).click();
  await expect(page.getByRole('alert')).toContainText('already in the corpus, as “wind.jsonl”');
  await page.keyboard.press('Escape');
  await expect(region(page, 'Sources').getByRole('listitem')).toHaveCount(1);
  await expect(region(page, 'Summary')).toContainText(/Documents\s*2\s*Words\s*10/);
});

test('removing a source can be undone', async ({ app, page }) => {
  await importWind(app);
  await page.getByRole('button', { name: 'Remove wind.jsonl' }).click();
  await expect(page.getByText('Bring your documents')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(region(page, 'Summary')).toContainText(/Documents\s*2\s*Words\s*10/);
});

test('an empty file, a missing file and a broken line each name their cause and import nothing', async ({
  app,
  page,
}) => {
  async function expectRefusal(message) {
    await expect(page.getByRole('alert')).toContainText(message);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('heading', { name: 'Bring your documents' })).toBeVisible();
  }
  await choose(app, await app.writeFile('empty.jsonl', ''));
  await expectRefusal('empty.jsonl: holds no documents');

  const moved = await app.writeFile('moved.jsonl', WIND);
  await choose(app, moved);
  await expect(importButton(page)).toBeEnabled();
  await rm(moved);
  await importButton(page).click();
  await expectRefusal('moved.jsonl: no such file or folder');

  await choose(app, await app.writeFile('broken.jsonl', `${`${WIND}\n`.repeat(5000)}{"text": "cut`));
  await importButton(page).click();
  await expectRefusal('broken.jsonl, line 10001: not valid JSON');
});

test('a long import and its indexing show progress and can be cancelled', async ({ app, page }) => {
  const path = await app.writeFile('large.jsonl', `${WIND}\n`.repeat(500_000));
  const cancel = async (name) => {
    await expect(page.getByRole('progressbar', { name })).toBeVisible();
    await page.getByRole('button', { name: 'Cancel' }).click();
  };
  await choose(app, path);
  await importButton(page).click();
  await page.getByRole('progressbar', { name: 'Reading documents' }).waitFor();
  const asked = await app.electron.evaluate(
    ({ BrowserWindow, dialog }) =>
      new Promise((resolve) => {
        const { showMessageBox } = dialog;
        dialog.showMessageBox = async (_, { message, cancelId }) => {
          dialog.showMessageBox = showMessageBox;
          resolve(message);
          return { response: cancelId };
        };
        BrowserWindow.getAllWindows()[0].close();
      }),
  );
  expect(asked).toBe('The import is still running.');
  await cancel('Reading documents');
  await expect(page.getByRole('heading', { name: 'Bring your documents' })).toBeVisible();

  await choose(app, path);
  await importButton(page).click();
  await expect(region(page, 'Sources')).toContainText('1,000,000 documents', { timeout: 60_000 });
  await cancel(undefined);
  await expect(page.getByRole('button', { name: 'Build the index' })).toBeVisible();
});

test('labels pick the corpus and its contrast from one workbook', async ({ app, page }) => {
  const rows = [
    ['Text', 'Class'],
    ['The wind turns.', 'wind'],
    ['The rotor turns.', 'Wind'],
    ['We vote.', 'news'],
    ['Buy now.', 'spam'],
  ];
  await choose(app, await app.writeFile('posts.xlsx', workbook({ Posts: rows, Notes: [['Read me']] })));
  await expect(page.getByText('only the sheet "Posts" is read')).toBeVisible();
  await page.getByLabel('Choose documents by their “Class”').check();
  await expect(importButton(page)).toBeDisabled();
  await page.getByLabel('wind · 2 documents').selectOption('Corpus');
  await page.getByLabel('news · 1 document').selectOption('Contrast');
  await expectAccessible(page);
  await importButton(page).click();
  await expect(region(page, 'Sources')).toContainText(/posts\.xlsx \(wind\)\s*2 documents/);
  await expect(region(page, 'Contrast corpora')).toContainText(/posts\.xlsx \(news\)\s*1 document/);
});
