import { expect, test } from './fixtures';
import { field, open, phrases, REPORTS, view } from './keyphrase-steps';
import { button, choose, expectAccessible, exported, goTo } from './steps';
import { moveProject } from './storage-steps';

const train = (page) => button(page.getByRole('form', { name: 'Training' }), 'Train').click();

test('a model is trained, scored, saved, loaded and used', async ({ app, page }) => {
  await open(app);
  await view(page, 'Train');
  await train(page);
  await expect(page.getByText('F1@10 on 6 held-out documents')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Loss curve' }).locator('svg')).toBeVisible();
  await expectAccessible(page);
  const svg = await exported(app, 'Loss curve as SVG');
  expect(svg).toContain('stroke="rgb(67, 83, 201)"');
  expect(svg).not.toContain('var(');
  expect((await exported(app, 'Loss curve as PNG')).slice(1, 4)).toBe('PNG');
  const model = await exported(app, 'Model file');

  await app.answerOpenDialog(await app.writeFile('cut.json', model.slice(0, 100)));
  await button(page, 'Load a model…').click();
  await expect(page.getByRole('alert')).toContainText('not a Lexloom model');
  await app.answerOpenDialog(await app.writeFile('mine.json', model));
  await button(page, 'Load a model…').click();
  await page.getByText('Loaded from a file.').waitFor();
  await button(page, 'Review with this model').click();
  await expect(button(page, 'Method: mine')).toBeVisible();
  await expect(phrases(page).first()).toContainText('rotor fatigue');

  await view(page, 'Train');
  await choose(page, 'Switch model', 'Delete model');
  await view(page, 'Review');
  await expect(button(page, 'Method: Lexloom')).toBeVisible();
});

test('a comparison with a model is on the documents that were held out from it', async ({ app, page }) => {
  await open(app);
  await view(page, 'Train');
  await train(page);
  await button(page, 'Review with this model').waitFor();
  await goTo(page, 'Compare');
  await button(page.getByRole('main'), 'Keyphrases').click();
  await button(page.getByRole('form'), 'Compare').click();
  // One of each report's two keyphrases is in its text: 2 × 1 / (10 + 2).
  const summary = page.getByRole('region', { name: 'Methods at 10' });
  await expect(summary.getByRole('row', { name: 'Lexloom model 1' }).getByRole('cell').first()).toHaveText('0.167');
  const notice = /Left out: 24 of the 30 documents, which Lexloom model 1 learned from\. .* on the other 6\.$/;
  await expect(page.getByText(notice).first()).toBeVisible();
  expect(await exported(app, 'Table as Markdown', summary)).toMatch(new RegExp(notice, 'm'));
});

test('a moved project keeps its chosen model and comparison settings, and its results stay current', async ({
  app,
  page,
}) => {
  await open(app);
  await view(page, 'Train');
  await train(page);
  await button(page, 'Review with this model').click();
  await goTo(page, 'Compare');
  await button(page.getByRole('main'), 'Keyphrases').click();
  await page.getByLabel('K', { exact: true }).fill('7');
  await page.getByLabel('Matching').selectOption('Exact');
  await button(page.getByRole('form'), 'Compare').click();
  await page.getByRole('region', { name: 'Methods at 7' }).waitFor();
  await expect(button(page, 'Cancel')).toBeHidden({ timeout: 90_000 });

  const moved = await moveProject(app);
  await goTo(moved, 'Compare');
  await expect(moved.getByRole('region', { name: 'Methods at 7' })).toBeVisible();
  await expect(moved.getByLabel('K', { exact: true })).toHaveValue('7');
  await expect(moved.getByLabel('Matching')).toHaveValue('exact');
  await expect(button(moved.getByRole('form'), 'Compare')).toBeEnabled();
  await expect(moved.getByText('have changed since')).toBeHidden();
  await goTo(moved, 'Keyphrases');
  await expect(button(moved, 'Method: Lexloom model 1')).toBeVisible();
});

test('cancelled training keeps no model, and the features of the DBN are measured', async ({ app, page }) => {
  await open(app, REPORTS.slice(0, 15));
  await view(page, 'Train');
  await field(page, 'Method').selectOption('bilstm');
  await train(page);
  await button(page, 'Cancel').click();
  await expect(page.getByText('Models that you train or load')).toBeVisible();

  await field(page, 'Method').selectOption('dbn');
  await button(page, 'Measure each feature').click();
  await expect(page.getByRole('rowheader')).toHaveCount(10, { timeout: 90_000 });
  const [, ...rows] = (await exported(app, 'Table as CSV')).trim().split('\r\n');
  expect(rows).toEqual(Array(10).fill(expect.stringMatching(/(,-?\d(\.\d{1,3})?){2}$/)));
  await expect(page.getByText('Models that you train or load')).toBeVisible();
});

test('leaving the project during training is asked first, and told afterwards', async ({ app, page }) => {
  await open(app);
  await view(page, 'Train');
  await field(page, 'Method').selectOption('bilstm');
  await train(page);
  await choose(page, 'Switch project', 'Delete project');
  await expect(page.getByRole('dialog')).toContainText('Training is still running');
  await button(page, 'Leave').click();
  await expect(page.getByText('Training was cancelled')).toBeVisible();
});
