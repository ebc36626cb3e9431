import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { distDir } from '../../build/locations';
import { expect, test } from './fixtures';
import {
  addSeeds,
  addSource,
  button,
  choose,
  createProject,
  createStudy,
  expectAccessible,
  exported,
  goTo,
  importCorpus,
  suggestions,
  termToRate,
} from './steps';
import { moveProject } from './storage-steps';

const GOLD = 'gearbox\ngenerator\ntower\nshaft\nbearings\n';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const analysis = (page, name) => page.getByRole('list', { name: 'Analyses' }).getByRole('button', { name });
const cells = (table, name) =>
  table
    .getByRole('row')
    .filter({ has: table.page().getByRole('rowheader', { name, exact: true }) })
    .getByRole('cell');
const pressCompare = (page) => button(page.getByRole('form'), 'Compare').click();
const finished = (page) => expect(button(page, 'Cancel')).toBeHidden({ timeout: 90_000 });

async function start(app) {
  await createProject(app.page, 'Project');
  await importCorpus(app);
  await addSeeds(app.page, 'turbine, rotor');
  await goTo(app.page, 'Compare');
}

async function importFile(app, action, name, content) {
  await app.answerOpenDialog(await app.writeFile(name, content));
  await button(app.page, action).click();
}

/** Leaves only another tool's file to be scored, beside the random baseline. */
async function onlyImport(app, name, content) {
  await app.page.getByRole('button', { name: /^Methods: / }).click();
  await button(app.page, 'None').click();
  await importFile(app, 'Import a ranking…', name, content);
  await expect(app.page.getByRole('checkbox', { checked: true })).toHaveCount(1);
  await expectAccessible(app.page);
  await button(app.page, 'Done').click();
}

test('one click gives every analysis, the project keeps them, and the command line repeats them', async ({
  app,
  page,
}) => {
  test.slow();
  await start(app);
  await importFile(app, 'Import a gold list…', 'gold.txt', GOLD);
  await pressCompare(page);
  const summary = region(page, 'Methods at 80');
  // All but TC-LSTM, and LA-DSKE, which lacks a contrast; and the baseline.
  await expect(summary.getByRole('rowheader')).toHaveCount(17, { timeout: 60_000 });
  await expect(page.getByText(/la-dske could not run.*contrast corpus/)).toBeVisible();
  await finished(page);
  await expectAccessible(page);

  const curves = region(page, 'Plot: Precision at K');
  await curves.getByRole('checkbox', { name: 'random' }).uncheck();
  await curves.getByRole('checkbox', { name: 'cnw' }).check();
  const svg = await exported(app, 'Plot as SVG', curves);
  expect(svg).toContain('>cnw<');
  expect(svg).not.toContain('>random<');
  expect((await exported(app, 'Plot as PNG', curves)).slice(1, 4)).toBe('PNG');
  expect(await exported(app, 'Table as LaTeX', summary)).toContain('\\caption{Methods at 80}');
  expect(await exported(app, 'Table as Markdown', summary)).toContain('Stemmed matching');
  const header = page.locator('header');
  const tables = await exported(app, 'All tables as Markdown', header);
  expect(tables).toContain('### Scores by corpus size');
  const runFile = await app.writeFile('run.json', await exported(app, 'Run file', header));
  const shown = await cells(summary, 'default').allInnerTexts();

  const command = ['compare', join(app.scratchDir, 'notes.jsonl'), '--run', runFile, '--format', 'markdown'];
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(distDir, 'node', 'cli.js'), ...command], {
    env: { ...process.env, LEXLOOM_CACHE: join(app.scratchDir, 'cli-cache') },
    encoding: 'utf8',
  });
  expect(stderr).toContain('The numbers are the same');
  expect(status).toBe(0);
  // The last cell is the time.
  expect(stdout).toContain(`| default | ${shown.slice(0, -1).join(' | ')} |`);

  const reopened = await app.relaunch();
  await expect(cells(region(reopened, 'Methods at 80'), 'default')).toHaveText(shown);
  await expect(button(reopened.getByRole('form'), 'Compare')).toBeEnabled();
  await expect(reopened.getByText('have changed since')).toBeHidden();
  await expect(analysis(reopened, /(?<!could) not run/)).toHaveCount(0);
  await reopened.keyboard.press('j');
  await expect(region(reopened, 'Plot: Scores by number of seeds').locator('[role=img] svg')).toBeVisible();
  await analysis(reopened, 'Bigrams and trigrams could not run').click();
  await expect(reopened.getByRole('alert')).toContainText('phrase');
  await analysis(reopened, 'neighbours').click();
  await expect(region(reopened, 'Nearest to "turbine"')).toBeVisible();
  await expectAccessible(reopened);

  const elsewhere = await moveProject(app);
  await goTo(elsewhere, 'Compare');
  await expect(cells(region(elsewhere, 'Methods at 80'), 'default')).toHaveText(shown);
});

test("another tool's ranking is scored at any K, by either matching, and each comparison is kept", async ({
  app,
  page,
}) => {
  await start(app);
  await importFile(app, 'Import a gold list…', 'gold.txt', GOLD.replace('shaft', 'shaft\nnacelle'));
  await onlyImport(app, 'rival.txt', 'towers\nsoup\nshaft\nbread\ngearbox');
  await page.getByLabel('K', { exact: true }).fill('four');
  await pressCompare(page);
  await expect(page.locator('input:invalid')).toHaveCount(1);
  await page.getByLabel('K', { exact: true }).fill('4, 2');
  await pressCompare(page);
  // Two of four are right, of six gold terms.
  const scores = cells(region(page, 'Methods at 4'), 'rival');
  await expect(scores).toContainText(['4', '0.500', '0.333', '0.400']);
  await page.getByLabel('One method').selectOption('rival');
  await page.getByLabel('Another method').selectOption('rival');
  await expect(page.getByRole('list', { name: 'Both' }).getByRole('listitem')).toHaveText(['tower', 'shaft']);
  expect(await exported(app, 'Table as CSV', region(page, 'Methods at 4'))).toMatch(/^rival,4,0\.5,/m);

  await page.getByLabel('Matching').selectOption('Exact');
  await expect(page.getByText('have changed since these results')).toBeVisible();
  await pressCompare(page);
  // "towers" is wrong now, and "bearings" is not in the corpus.
  await expect(scores).toContainText(['4', '0.250', '0.200']);
  await choose(page, 'Comparison 2', 'Comparison 1');
  await expect(scores).toContainText(['4', '0.500', '0.333']);
  await expect(page.getByLabel('Matching')).toHaveValue('stemmed');
  await expect(page.getByText('have changed since')).toBeHidden();
});

test('an empty or unrelated gold set gives a message and no table', async ({ app, page }) => {
  await start(app);
  await expect(page.getByRole('heading', { name: 'No gold set yet' })).toBeVisible();
  await importFile(app, 'Import a gold list…', 'empty.csv', 'term,status\nsoup,rejected');
  await pressCompare(page);
  await expect(page.getByRole('alert')).toContainText('The gold set is empty');
  await importFile(app, 'Import a gold list…', 'birds.txt', 'heron\nswift');
  await expect(page.getByRole('alert')).toBeHidden();
  await pressCompare(page);
  await expect(page.getByRole('alert')).toContainText('No term of the gold set occurs in the corpus');
  await expect(page.getByRole('table')).toHaveCount(0);
  await expect(button(page, 'Export')).toBeDisabled();
  await expectAccessible(page);
});

test('a cancelled run keeps what is done, and one analysis can be added', async ({ app, page }) => {
  await start(app);
  await importFile(app, 'Import a gold list…', 'gold.txt', GOLD);
  // From inside the page, so that no later analysis has time to finish.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('table')) return;
      observer.disconnect();
      [...document.querySelectorAll('button')].find((each) => each.innerText === 'Cancel').click();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await pressCompare(page);
  await expect(region(page, 'Methods at 80')).toBeVisible({ timeout: 60_000 });
  await analysis(page, 'Keywords against other words not run').click();
  await button(page, 'Run this analysis').click();
  await expect(region(page, 'Scores of gold terms against those of the others')).toBeVisible();
  await expect(analysis(page, 'Corpus size not run')).toBeVisible();
});

test('terms that a lexicon leaves unrated go to a study, whose ratings then count', async ({ app, page }) => {
  await start(app);
  await goTo(page, 'Lexicon');
  const accepted = await suggestions(page).first().innerText();
  await suggestions(page).first().click();
  await page.keyboard.press('a');
  await expect(page.getByText(`Accepted “${accepted}”`)).toBeVisible();
  await goTo(page, 'Compare');
  await onlyImport(app, 'rival.txt', `${accepted}\nhoney`);
  await page.getByLabel('K', { exact: true }).fill('2');
  await pressCompare(page);
  const scores = cells(region(page, 'Methods at 2'), 'rival');
  await expect(scores.nth(1)).toHaveText('0.500');
  await expect(region(page, 'Unrated terms').getByRole('rowheader')).toHaveText(['honey']);
  await expectAccessible(page);

  await createStudy(page, 'A');
  await button(page, 'Start as A').click();
  await expect(termToRate(page)).toHaveText('honey');
  await page.keyboard.press('9');
  await expect(page.getByText('1 of 1 rated')).toBeVisible();

  await goTo(page, 'Compare');
  await expect(page.getByText('have changed since these results')).toBeVisible();
  await pressCompare(page);
  await expect(scores.nth(1)).toHaveText('1.000');
  await expect(button(page, 'Send to be rated')).toBeHidden();
});

test('a study is a gold set as it stands, and its frozen version as it was', async ({ app, page }) => {
  await start(app);
  await goTo(page, 'Gold');
  await importFile(app, 'Import ratings…', 'parts.csv', 'term,A,B\ntower,9,9\nshaft,7,6\nsoup,1,0\nbread,,');
  await app.page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
  await button(page, 'Freeze…').click();
  await button(page, 'Freeze').click();
  await button(page, 'Terms').click();
  await page.getByLabel('Threshold').fill('8');
  await page.keyboard.press('Enter');
  await page.getByText('1 of 4 terms in the gold set').waitFor();

  await goTo(page, 'Compare');
  await onlyImport(app, 'rival.txt', 'tower\nshaft\nsoup\nbread');
  await page.getByLabel('K', { exact: true }).fill('4');
  await pressCompare(page);
  const precision = cells(region(page, 'Methods at 4'), 'rival').nth(1);
  await expect(precision).toHaveText('0.250');
  await expect(region(page, 'Unrated terms').getByRole('rowheader')).toHaveText(['bread']);
  await page.getByRole('combobox', { name: 'Gold set' }).selectOption('parts, Version 1 (2 gold terms)');
  await pressCompare(page);
  await expect(precision).toHaveText('0.500');
});

test("keyphrase methods and another tool's phrases are scored on the documents' own", async ({ app, page }) => {
  const documents = [
    {
      id: 'a',
      text: 'The wind turbine has a rotor blade. The wind turbine is tall.',
      keyphrases: ['wind turbine', 'energy'],
    },
    { id: 'b', text: 'Onion soup needs fresh bread. Onion soup is served hot.', keyphrases: ['onion soup'] },
  ];
  await createProject(page, 'Project');
  await addSource(app, await app.writeFile('papers.jsonl', documents.map((each) => JSON.stringify(each)).join('\n')));
  await goTo(page, 'Compare');
  await button(page.getByRole('main'), 'Keyphrases').click();
  await pressCompare(page);
  await expect(region(page, 'Methods at 10, on all gold phrases').getByRole('rowheader')).toHaveCount(9);

  await onlyImport(app, 'rival.csv', 'id,phrase\na,wind turbines\nb,fresh bread');
  await page.getByLabel('K', { exact: true }).fill('1');
  await pressCompare(page);
  await expect(cells(region(page, 'All gold phrases'), 'rival')).toHaveText(['0.500', '0.250', '0.333', '0.500']);
  await expect(cells(region(page, 'Present in the text'), 'rival')).toHaveText(['0.500', '0.500', '0.500', '0.500']);
  await expectAccessible(page);

  // Against phrases that were accepted one by one, any other is unrated.
  await goTo(page, 'Keyphrases');
  await page.getByLabel('Phrase to add').fill('rotor blade');
  await page.keyboard.press('Enter');
  await expect(page.getByText('1 of 2 reviewed')).toBeVisible();
  await goTo(page, 'Compare');
  await page.getByRole('combobox', { name: 'Gold set' }).selectOption('accepted');
  await pressCompare(page);
  await expect(page.getByText('1 unrated phrase.')).toBeVisible();
  await createStudy(page, 'A');
  await button(page, 'Start as A').click();
  await expect(termToRate(page)).toHaveText(/wind turbine/);
});

test('each method can drive the Lexicon screen, and one that cannot run says why', async ({ app, page }) => {
  test.slow();
  await start(app);
  await goTo(page, 'Lexicon');
  await choose(page, 'Method:', 'Language-agnostic DSKE');
  await expect(page.getByRole('alert')).toContainText('Add at least one contrast corpus');
  await button(page, 'Use the default method').click();
  await suggestions(page).first().waitFor();

  await goTo(page, 'Corpus');
  await addSource(
    app,
    await app.writeFile('other.txt', 'The choir sang in the hall and left after the concert.'),
    'Contrast',
  );
  await goTo(page, 'Lexicon');
  const menu = page.getByRole('button', { name: 'Method:' });
  const methods = page.getByRole('menuitemradio');
  for (let place = 17; place >= 0; place--) {
    await menu.click();
    await expect(methods).toHaveCount(18);
    await expect(methods.nth(place)).toBeInViewport({ ratio: 1 });
    const label = await methods.nth(place).locator('bdi').innerText();
    await methods.nth(place).click();
    await expect(menu).toHaveText(`Method: ${label}`);
    await expect(suggestions(page).first(), label).toBeVisible({ timeout: 30_000 });
  }
});
