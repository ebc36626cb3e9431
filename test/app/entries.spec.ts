import { readFile } from 'node:fs/promises';
import { addTerms, enter, mergeFile, paste, showView, tableRow, tableTerms } from './entry-steps';
import { expect, test } from './fixtures';
import {
  addSeeds,
  button,
  choose,
  createProject,
  expectAccessible,
  exported,
  importCorpus,
  listed,
  suggestions,
} from './steps';

test.beforeEach(async ({ app, page }) => {
  await createProject(page, 'Wind');
  await importCorpus(app);
  await addSeeds(page, 'turbine');
});

test('the pane edits terms, and their variants and wildcards are not suggested', async ({ page }) => {
  const offered = suggestions(page).filter({ hasText: /^(rotor|gearbox|generator)$/ });
  await expect(offered).toHaveCount(3);
  await addTerms(page, 'ge*', 'Parts');
  await listed(page, 'Accepted').getByText('ge*').click();
  await expect(page.getByRole('region', { name: 'Evidence' }).locator('mark').first()).toHaveText(/^ge/);
  await listed(page, 'Accepted').getByText('turbine').click();
  await page.keyboard.press('e');
  await enter(page, 'New variant', 'rotor');
  await expectAccessible(page);
  await page.getByLabel('Note').fill('Kept on Escape');
  await page.keyboard.press('Escape');
  await expect(offered).toHaveCount(0);
  await page.getByLabel('Find in the lexicon').fill('escape');
  await expect(listed(page, 'Accepted')).toHaveText(['turbine']);
  await button(page, 'Show all').click();
  await choose(page, 'Narrow the lexicon', 'Parts');
  await expect(listed(page, 'Accepted')).toHaveText(['ge*']);
});

test('the table edits one term or many, and each edit is undone after a restart', async ({ app, page }) => {
  await button(page, 'Expand the lexicon').click();
  await addTerms(page, 'rotr, grey\ngray');
  await tableRow(page, 'rotr').click();
  await enter(page, 'Term', 'Turbine');
  await expect(page.getByRole('alert')).toContainText('in the lexicon already');
  await enter(page, 'Term', 'rotor');
  await expect(tableRow(page, 'rotor')).toHaveAttribute('aria-selected', 'true');
  await enter(page, 'New exception', 'rotor cloud');

  await tableRow(page, 'grey').click();
  await tableRow(page, 'gray').click({ modifiers: ['ControlOrMeta'] });
  await enter(page, 'New category', 'Colors');
  await enter(page, 'Weight', '2.5');
  await page.getByRole('checkbox', { name: 'Depends on context' }).check();
  await choose(page, 'Merge into', 'grey');
  await expect(tableRow(page, 'grey')).toContainText(/grey, gray.*context.*Colors.*2\.5/);
  await expectAccessible(page);
  await button(page, 'Make gray a term of its own').click();

  await page.getByRole('button', { name: 'Categories' }).first().click();
  await page.getByLabel('Colour of Colors').fill('#112233');
  await enter(page, 'Name of Colors', 'Colours');
  await expectAccessible(page);
  await button(page, 'Close').click();
  await button(page, 'Term').click();
  await expect(tableTerms(page)).toHaveText(['gray', 'grey', 'rotor', 'turbine']);
  await tableRow(page, 'gray').click();
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('Delete');
  await expect(tableTerms(page)).toHaveText(['rotor', 'turbine']);

  const reopened = await app.relaunch();
  await showView(reopened, 'Table');
  await reopened.keyboard.press('u');
  await expect(tableTerms(reopened)).toHaveCount(4);
  const { categories, terms } = JSON.parse(await exported(app, 'Lexicon as JSON'));
  expect(categories).toEqual([{ name: 'Colours', color: '#112233' }]);
  expect(terms.find(({ term }) => term === 'rotor').exceptions).toEqual(['rotor cloud']);
  for (let edit = 0; edit < 9; edit++) await button(reopened, 'Undo').click();
  await expect(tableTerms(reopened)).toHaveText(['gray', 'grey', 'rotr', 'turbine']);
});

test('a long paste is one step, and a named version is compared and restored', async ({ app, page }) => {
  await showView(page, 'History');
  await button(page, 'Name version').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Start');
  await button(page, 'Save version').click();
  await showView(page, 'Table');
  await page.keyboard.press('n');
  await expect(page.getByRole('textbox', { name: 'Terms' })).toBeFocused();
  await paste(app, Array.from({ length: 600 }, (_, i) => `part${i}`).join('\n'));
  await expectAccessible(page);
  await button(page, 'Add 600 terms').click();

  await showView(page, 'History');
  await page.getByLabel('Find in the history').fill('part599');
  await expect(page.getByRole('list', { name: 'Steps' }).getByRole('listitem')).toHaveText([
    /Accepted 600 terms\s*Curator/,
  ]);
  await page.getByLabel('Find in the history').clear();
  await button(page, 'Versions 1').click();
  await expect(page.getByText('600 added · 0 removed')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Restore this version').click();
  await expect(page.getByText('No differences')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByText('600 added')).toBeVisible();
});

test('a version is renamed and deleted, and its terms stay', async ({ app, page }) => {
  const steps = (within) => within.getByRole('list', { name: 'Steps' }).getByRole('listitem');
  await showView(page, 'History');
  await button(page, 'Name version').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Strat');
  await page.keyboard.press('Enter');
  await choose(page, 'Rename or delete', 'Rename version…');
  await page.getByRole('textbox', { name: 'Name' }).fill('Start');
  await page.keyboard.press('Enter');
  await expect(steps(page)).toHaveText([/Start/, /turbine/]);
  await choose(page, 'Rename or delete', 'Delete version');
  await expect(steps(page)).toHaveText([/turbine/]);
  await button(page.getByRole('status'), 'Undo').click();
  await expect(steps(page)).toHaveCount(2);

  const reopened = await app.relaunch();
  await showView(reopened, 'History');
  await expect(steps(reopened)).toHaveText([/Start/, /turbine/]);
});

test('a file and another lexicon are merged, once each conflict is decided', async ({ app, page }) => {
  await showView(page, 'Table');
  await addTerms(page, 'soup, rotor');
  await mergeFile(app, await app.writeFile('bad.csv', 'term,weight\nmast,high'));
  await expect(page.getByRole('alert')).toContainText('line 2');
  await button(page, 'Close').click();
  await mergeFile(
    app,
    await app.writeFile('B.csv', 'term,status,decided_by\nsoup,rejected,B\nrotor,rejected,B\nmast,accepted,B'),
  );
  await page.getByRole('button', { name: /^Take theirs for soup/ }).click();
  await expect(button(page, 'Merge')).toBeDisabled();
  await page.getByRole('button', { name: /^Keep mine for rotor/ }).click();
  await expectAccessible(page);
  await button(page, 'Merge').click();
  await expect(tableTerms(page)).toHaveText(['mast', 'rotor', 'turbine']);
  const mine = await exported(app, 'All decisions as CSV');

  await choose(page, 'Switch lexicon', 'New lexicon…');
  await page.getByRole('textbox', { name: 'Name' }).fill('Copy');
  await button(page, 'Create lexicon').click();
  await button(page, 'Import or merge').click();
  await page.getByRole('dialog').locator('button:has(bdi)').click();
  await button(page, 'Merge').click();
  await expect(tableTerms(page)).toHaveCount(3);
  await expect(page.getByText(/^Saved /)).toBeHidden();
  expect(await exported(app, 'All decisions as CSV')).toBe(mine);
});

test('a lexicon is applied, a false positive becomes an exception, and the documents are saved', async ({
  app,
  page,
}) => {
  await addTerms(page, 'hail, storm', 'Weather');
  await showView(page, 'Apply');
  await expect(page.getByRole('region', { name: 'Coverage' })).toContainText('50% 90 of 180');
  await page.getByRole('button', { name: /^No category/ }).click();
  await expect(page.getByText('of 18 matching documents')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'No match 1').click();
  await expect(page.getByText('“hail” never matches')).toBeVisible();

  await button(page, 'Terms 2').click();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByText('in all 18 hits')).toBeVisible();
  await button(page.getByRole('listitem').filter({ hasText: 'turbine after' }).first(), 'Wrong?').click();
  await expect(page.getByText('Precision 94%')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Except “turbine after” 9 hits').click();
  await expect(page.getByText('0 marked wrong in all 9 hits')).toBeVisible();

  const path = await app.answerSaveDialog('tagged.jsonl');
  await choose(page, 'Save tagged documents', 'Matching documents as JSON Lines');
  await expect(page.getByText(`Saved ${path}`)).toBeVisible();
  const lines = (await readFile(path, 'utf8')).trim().split('\n');
  expect(lines).toHaveLength(90);
  expect(JSON.parse(lines[0]).matches).toMatchObject([
    { term: 'turbine', start: 27, end: 34 },
    { categories: ['Weather'] },
  ]);
});
