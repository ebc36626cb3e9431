import { dirname } from 'node:path';
import { expect, test } from './fixtures';
import { addSource, button, createProject, expectAccessible } from './steps';

const lines = (texts) => texts.map((text) => JSON.stringify({ text })).join('\n');
const rows = (page) => page.getByRole('listbox', { name: 'Documents' }).getByRole('option');
const expectCount = (page, count) =>
  expect(page.getByRole('region', { name: 'Summary' })).toContainText(new RegExp(`Documents\\s*${count}\\s*Words`));

test.beforeEach(({ page }) => createProject(page, 'Posts'));

test('documents are listed, searched and opened from the keyboard', async ({ app, page }) => {
  const texts = Array.from({ length: 50_100 }, (_, i) =>
    i === 700 ? 'Two <b>floods</b> came.' : `Post ${i} is calm.`,
  );
  await addSource(app, await app.writeFile('posts.jsonl', lines(texts)));
  await expect(rows(page).first()).toContainText('Post 0 is calm.', { timeout: 30_000 });
  await page.getByRole('listbox', { name: 'Documents' }).press('End');
  await expect(rows(page).last()).toContainText('Post 49999 is calm.');
  await button(page, 'Later documents').click();
  await expect(rows(page).first()).toContainText('Post 50000 is calm.');
  await expectAccessible(page);

  await page.keyboard.press('/');
  await page.keyboard.type('Flood');
  await expect(rows(page)).toHaveText([/Two <b>floods<\/b> came\./]);
  await expect(rows(page).locator('mark')).toHaveText('floods');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Match 1 of 1');
  await page.keyboard.press('Escape');
  await page.getByRole('searchbox').fill('flood calm');
  await expect(page.getByText('No document holds all of these')).toBeVisible();
});

test('reposts are counted at import, and dropping them can be undone', async ({ app, page }) => {
  const path = await app.writeFile(
    'posts.jsonl',
    lines(['Flood alert', 'RT @a: flood  alert http://t.co/1', 'Dry day']),
  );
  await addSource(app, path);
  await expect(page.getByText('Duplicates and reposts: 1')).toBeVisible();
  await button(page, 'Drop duplicates').click();
  await expect(rows(page)).toHaveText([/Flood alert/, /Dry day/]);
  await button(page, 'Undo').click();
  await expectCount(page, 3);

  await button(page, 'Drop duplicates').click();
  await expectCount(page, 2);
  await app.drop(path);
  await button(page, 'Import').click();
  await expect(page.getByRole('alert')).toContainText('already in the corpus, as “posts.jsonl”');
});

test('a file, and then the folder that holds it, count once', async ({ app, page }) => {
  const path = await app.writeFile('notes/one.txt', 'The river rose.');
  await app.writeFile('notes/two.txt', 'The dam held.');
  await app.writeFile('notes/three.txt', 'the river ROSE.');
  await addSource(app, path);
  await addSource(app, dirname(path), 'Sources');
  await expect(page.getByText('Left out as already in the corpus: 1 document.')).toBeVisible();
  await expectCount(page, 3);
  await button(page, 'Drop duplicates').click();
  await expect(rows(page)).toHaveText([/The river rose/, /The dam held/]);
});

test('documents that two sources share stay when the first is removed, and count once after undo', async ({
  app,
  page,
}) => {
  await addSource(app, await app.writeFile('may.jsonl', lines(['The river rose.', 'It rained.'])));
  await addSource(app, await app.writeFile('june.jsonl', lines(['The river rose.', 'The dam held.'])), 'Sources');
  await button(page, 'Remove may.jsonl').click();
  await expect(rows(page)).toHaveText([/The river rose/, /The dam held/]);
  await expect(page.getByText('Left out')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(rows(page)).toHaveText([/The river rose/, /It rained/, /The dam held/]);
});
