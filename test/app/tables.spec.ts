import { dirname } from 'node:path';
import { mergeFile, showView } from './entry-steps';
import { expect, test } from './fixtures';
import { button, createProject, expectAccessible, goTo } from './steps';

const POSTS =
  'text,label,author\nThe kiln is hot today,craft,Noor\nA cracked kiln shelf,repair,Piet\nThe glaze ran,craft,\n';

async function importCorpus(app, path) {
  await app.answerOpenDialog(path);
  await button(app.page, 'Choose files…').click();
}

/** Renders between the choices, but gives the engine no time to answer and leaves the focus where it is. */
async function leaveOutAtOnce(page, columns) {
  await page.getByLabel(`Role of ${columns[0]}`).waitFor();
  await page.evaluate(async (names) => {
    for (const name of names) {
      const select = document.querySelector(`[aria-label="Role of ${name}"]`);
      select.value = 'none';
      select.dispatchEvent(new Event('change'));
      await Promise.resolve();
    }
  }, columns);
}

test.beforeEach(({ page }) => createProject(page, 'Clay'));

test('a corpus keeps the columns that are not left out, and its list is filtered by them', async ({ app, page }) => {
  await importCorpus(app, await app.writeFile('posts.csv', POSTS));
  await page.getByLabel('Role of author').selectOption('Leave out');
  await expect(page.getByRole('cell', { name: 'Noor' })).toHaveClass('muted');
  await button(page, 'Import').click();
  await expect(page.getByLabel('Filter by column').getByRole('option')).toHaveText(['Filter by…', 'label']);
  await page.getByLabel('Filter by column').selectOption('label');
  await page.getByLabel('Value').selectOption('repair · 1');
  const listed = page.getByRole('listbox', { name: 'Documents' }).getByRole('option');
  await expect(listed).toHaveText([/cracked/]);
  await expectAccessible(page);
  await listed.click();
  await expect(page.getByLabel('Other columns')).toContainText('repair');
});

test('ratings are shown with their roles and result before they are stored', async ({ app, page }) => {
  await goTo(page, 'Gold');
  await app.answerOpenDialog(await app.writeFile('r.csv', 'term,Ida,Joe,cosine\nkiln,5,4,0.83\nsock,1,,0.07\n'));
  await button(page, 'Import ratings…').click();
  await expect(page.getByText('2 terms, 2 annotators, 3 ratings')).toBeVisible();
  await expect(page.getByText('"cosine" may be no annotator')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Role of Joe').selectOption('Leave out');
  await page.getByLabel('Scale to').fill('5');
  await page.keyboard.press('Tab');
  await expect(page.getByText('0 counts as 0, and 5 as 10')).toBeVisible();
  await expect(page.getByText('2 terms, 1 annotator, 2 ratings')).toBeVisible();
  await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'in the gold set' })).toHaveText('1 of 2 terms in the gold set');
});

test('choices that are made before the table has been read again all hold', async ({ app, page }) => {
  await goTo(page, 'Gold');
  await app.answerOpenDialog(await app.writeFile('r.csv', 'term,Ida,Joe,Kim\nkiln,5,4,4\nsock,2,2,3\n'));
  await button(page, 'Import ratings…').click();
  await page.getByLabel('Scale to').fill('7');
  await leaveOutAtOnce(page, ['Joe', 'Kim']);
  await expect(page.getByText('2 terms, 1 annotator, 2 ratings')).toBeVisible();
  await expect(page.getByLabel('Scale to')).toHaveValue('7');
  await button(page, 'Cancel').click();

  await goTo(page, 'Corpus');
  await importCorpus(app, await app.writeFile('posts.csv', POSTS));
  await leaveOutAtOnce(page, ['label', 'author']);
  await button(page, 'Import').click();
  await expect(page.getByRole('listbox', { name: 'Documents' }).getByRole('option')).toHaveCount(3);
  await expect(page.getByLabel('Filter by column')).toBeHidden();
});

test('a table of terms is shown before it is merged', async ({ app, page }) => {
  await importCorpus(app, await app.writeFile('posts.csv', POSTS));
  await button(page, 'Import').click();
  await button(page, 'Grow a lexicon').click();
  await showView(page, 'Table');
  await mergeFile(app, await app.writeFile('a.txt', 'kiln\t2\ncracked\t-2\nkiln\t3\n'));
  await expect(page.getByText('2 terms, 2 weights')).toBeVisible();
  await expect(page.getByText('the last counts: "kiln"')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Continue').click();
  await expect(button(page, 'Merge')).toBeEnabled();
});

test("Reddit's dumps are read with their window of 2 GB, and a dialog opens in the last folder", async ({
  app,
  page,
}) => {
  const lines = Buffer.from(JSON.stringify({ id: 'a', subreddit: 'clay', body: 'Wedge the clay first.' }));
  // A frame that asks for a window of 2^31 bytes, and has one block, which is not compressed.
  const head = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 21 << 3, 0, 0, 0]);
  head.writeUIntLE((lines.length << 3) | 1, 6, 3);
  const path = await app.writeFile('RC_2025-01.zst', Buffer.concat([head, lines]));
  await importCorpus(app, path);
  await expect(page.getByText('read as posts from Reddit')).toBeVisible();
  await button(page, 'Cancel').click();

  await app.electron.evaluate(({ dialog }) => {
    dialog.showOpenDialog = async (_, { defaultPath }) => {
      globalThis.opened = defaultPath;
      return { canceled: true, filePaths: [] };
    };
  });
  await button(page, 'Choose files…').click();
  await expect.poll(() => app.electron.evaluate(() => globalThis.opened)).toBe(dirname(path));
});
