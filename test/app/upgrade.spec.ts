/** release-0.1.0.zip holds a data folder as release 0.1.0 (commit 8b689dc) left it, and files that it exported from there. */
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from './fixtures';
import { phrases, view } from './keyphrase-steps';
import { launchChromium, openInBrowser, saveRatings } from './packet-steps';
import { button, exported, goTo, suggestions } from './steps';
import { fixture, openProject, storedRecords } from './storage-steps';

const COUNTS = {
  comparisonResults: 1,
  comparisons: 1,
  goldEvents: 1,
  keyphraseEvents: 1,
  keyphraseModels: 1,
  lexiconEvents: 10,
  lexicons: 1,
  projects: 1,
  ratingEvents: 4,
  sources: 2,
  studies: 1,
};

async function unpack(app, isWanted) {
  const files = unzipSync(await readFile(fixture('release-0.1.0.zip')), { filter: ({ name }) => isWanted(name) });
  for (const [name, bytes] of Object.entries(files)) await app.writeFile(name, bytes);
  return (name) => join(app.scratchDir, name);
}

async function expectWhole(app, pathOf) {
  const { page } = app;
  await goTo(page, 'Lexicon');
  await suggestions(page).first().waitFor();
  const records = Object.entries(await storedRecords(page));
  expect(Object.fromEntries(records.map(([table, { length }]) => [table, length]))).toEqual(COUNTS);
  const { terms, categories } = JSON.parse(await readFile(pathOf('decisions.json'), 'utf8'));
  expect(JSON.parse(await exported(app, 'All decisions as JSON'))).toMatchObject({ terms, categories });

  await goTo(page, 'Gold');
  await expect(page.getByRole('heading', { name: 'in the gold set' })).toHaveText('3 of 4 terms in the gold set');
  await button(page, 'Versions 1').click();
  await expect(page.getByText('The gold set has the same terms now.')).toBeVisible();
  await goTo(page, 'Keyphrases');
  await expect(page.getByText('1 of 30 reviewed')).toBeVisible();
}

test('a data folder of 0.1.0 opens whole, with its choices, and takes the ratings from its packet', async ({ app }) => {
  await app.electron.close();
  await rm(app.dataDir, { recursive: true });
  const pathOf = await unpack(app, () => true);
  const page = await app.launch();
  await expectWhole(app, pathOf);
  await expect(button(page, 'Method: Lexloom model 1')).toBeVisible();
  await expect(phrases(page).first()).toContainText('rotor fatigue');
  await goTo(page, 'Compare');
  await expect(page.getByRole('region', { name: 'Methods at 10' })).toContainText('dbn0.133');

  const browser = await launchChromium();
  const tab = await openInBrowser(await browser.newContext(), pathOf('packet.html'));
  await button(tab, 'Start').click();
  await button(tab, '6').click();
  await expect(tab.getByText('1 of 4 rated')).toBeVisible();
  const returned = await saveRatings(tab, pathOf('returned.json'));
  await browser.close();
  await goTo(page, 'Rate');
  await app.drop(returned);
  await expect(page.getByRole('dialog')).toContainText('1 new rating from B');
});

test('a project file, a model and a packet of 0.1.0 open whole', async ({ app, page }) => {
  const pathOf = await unpack(app, (name) => !name.startsWith('data/'));
  await openProject(app, pathOf('project.lexloom'));
  await expectWhole(app, pathOf);

  await view(page, 'Train');
  await app.answerOpenDialog(pathOf('model.json'));
  await button(page, 'Load a model…').click();
  await page.getByText('Loaded from a file.').waitFor();
  await button(page, 'Review with this model').click();
  await expect(button(page, 'Method: model')).toBeVisible();
  await expect(phrases(page).first()).toContainText('rotor fatigue');

  await goTo(page, 'Rate');
  await app.answerOpenDialog(pathOf('packet.html'));
  await button(page, 'Open a packet…').click();
  await button(page, 'Start').click();
  await expect(page.getByRole('list', { name: 'Examples' }).locator('mark').first()).toHaveText('wind turbine');
});
