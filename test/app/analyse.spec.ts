import { addTerms, showView } from './entry-steps';
import { expect, test } from './fixtures';
import { addSource, button, createProject, expectAccessible, exported, choose, goTo, startWith } from './steps';
import { readFile } from 'node:fs/promises';

const POSTS = [
  ['The rude driver left us at stop', 'north', 'Anger'],
  ['I am not happy, I am livid about train', 'north', 'Anger'],
  ['So happy with seat', 'south', 'joy'],
];
const ROWS = Array.from({ length: 60 }, (_, i) => {
  const [text, line, mood] = POSTS[i % 3];
  return `"${text} ${i}",2024-0${1 + (i % 4)}-10,${line},${mood}`;
});

test('a dictionary is measured, traced to its sentences, validated and exported', async ({ app, page }) => {
  await createProject(page, 'Trains');
  await addSource(app, await app.writeFile('posts.csv', ['text,date,line,mood', ...ROWS].join('\n')));
  await goTo(page, 'Analyse');
  await button(page, 'Go to Lexicon').click();
  await showView(page, 'Table');
  await addTerms(page, 'rude', 'anger');
  await addTerms(page, 'happy', 'joy');
  await goTo(page, 'Analyse');

  const plot = page.getByRole('region', { name: 'Plot' });
  const dialog = page.getByRole('dialog');
  await page.getByLabel('Group by').selectOption('line');
  await plot.locator('[data-datum]', { hasText: 'north, joy' }).click();
  await expect(dialog.getByRole('status')).toHaveText('0 hits, and 20 negated and not counted');
  await expect(dialog.getByRole('listitem').first()).toContainText('Negated: happy');
  await dialog.getByLabel('Count negated hits').check();
  await page.keyboard.press('Escape');
  await expect(plot).toContainText('north, joy: 50.0');
  await expectAccessible(page);
  expect(await exported(app, 'Plot as SVG', plot)).toContain('>Documents with a hit of each category, by line</text>');
  await page.getByLabel('Count negated hits').uncheck();
  await page.getByLabel('Group by').selectOption('Time: month');
  await plot.locator('[data-datum]', { hasText: '2024-02, anger' }).dispatchEvent('click');
  await expect(dialog.getByRole('status')).toHaveText('5 hits');
  await page.keyboard.press('Escape');

  await showView(page, 'Documents');
  const path = await app.answerSaveDialog('scores.csv');
  await choose(page, 'Save scores', 'All scores as CSV');
  await expect(page.getByText(`Saved ${path}`)).toBeVisible();
  const lines = (await readFile(path, 'utf8')).trim().split('\r\n');
  expect([lines.length, lines[1]]).toEqual([61, expect.stringMatching(/,anger,.*,2024-01-10,north,Anger$/)]);

  await showView(page, 'Validate');
  await page.getByLabel('Labels', { exact: true }).selectOption('mood');
  await expect(page.getByText('Macro F1 0.833')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Add livid to anger').click();
  await expect(page.getByRole('status').filter({ hasText: 'Macro F1 1.000' })).toContainText(
    'whose labels guided the lexicon',
  );
});

test('documents that a study coded serve as labels', async ({ app, page }) => {
  await startWith(app, ['The storm broke the old tower and the mill.'], 'storm');
  await goTo(page, 'Analyse');
  await showView(page, 'Validate');
  await expect(page.getByText('No labels to check against')).toBeVisible();
  await goTo(page, 'Lexicon');
  await button(page, 'Send to be rated').click();
  await button(page, 'Categories').click();
  await page.getByRole('textbox', { name: 'Annotators' }).fill('A');
  await page.getByLabel('Categories, a line each').fill('weather\nsport');
  await page.getByLabel('What is coded').selectOption('document');
  await button(page, 'Create study').click();
  await button(page, 'Start as A').click();
  await page.keyboard.press('1');
  await button(page, 'Finish').click();

  await goTo(page, 'Analyse');
  await expect(page.getByText('No label has the name of a category.')).toBeVisible();
  await page.getByLabel('Category of weather').selectOption('uncategorised');
  await expect(page.getByText('Macro F1 1.000')).toBeVisible();
});
