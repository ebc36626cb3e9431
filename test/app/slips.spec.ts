import { addTerms, enter, mergeFile, showView, tableRow, tableTerms } from './entry-steps';
import { expect, test } from './fixtures';
import { addSeeds, button, choose, createProject, expectAccessible, importCorpus, listed } from './steps';

const field = (page, label) => page.getByLabel(label, { exact: true });

test.beforeEach(async ({ app, page }) => {
  await createProject(page, 'Wind');
  await importCorpus(app);
  await addSeeds(page, 'turbine');
});

test('a field with the focus is saved when the window closes or the app quits', async ({ app, page }) => {
  await showView(page, 'Table');
  await tableRow(page, 'turbine').click();
  await page.getByLabel('Note').pressSequentially('Typed last');
  const closed = app.electron.waitForEvent('close');
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await closed;

  page = await app.launch();
  await showView(page, 'Table');
  await tableRow(page, 'turbine').click();
  await expect(page.getByLabel('Note')).toHaveValue('Typed last');
  await field(page, 'Weight').pressSequentially('2,5');

  page = await app.relaunch();
  await showView(page, 'Table');
  await expect(tableRow(page, 'turbine')).toContainText('2.5');
});

test('a click outside closes only a dialog that is for reading', async ({ page }) => {
  await button(page, 'Send to be rated').dblclick({ delay: 60 });
  await page.getByRole('textbox', { name: 'Annotators' }).fill('Ann');
  await page.mouse.click(5, 5);
  await expect(page.getByRole('textbox', { name: 'Annotators' })).toHaveValue('Ann');
  await button(page, 'Cancel').click();
  await button(page, 'Shortcuts').dblclick({ delay: 60 });
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('keys and chips keep a seed and its details, and decide all that is selected', async ({ page }) => {
  await addTerms(page, 'rotor, blade');
  await listed(page, 'Accepted').getByText('turbine').click();
  await page.keyboard.press('a');
  await page.keyboard.press('e');
  await page.getByLabel('Note').fill('Stays');
  await button(page, 'Done').click();
  await button(page, 'Remove the seed turbine').click();
  await expect(page.getByRole('list', { name: 'Chosen seeds' })).toBeHidden();
  await listed(page, 'Accepted').getByText('rotor').click();
  await listed(page, 'Accepted')
    .getByText('blade')
    .click({ modifiers: ['ControlOrMeta'] });
  await page.keyboard.press('r');
  await expect(listed(page, 'Accepted')).toHaveText(['turbine']);
  await expect(button(page, 'Rejected 2')).toBeVisible();
});

test('the edit dialog stays open over a refused change, and undoes a tick', async ({ page }) => {
  await addTerms(page, 'rotor');
  await listed(page, 'Accepted').getByText('rotor').dblclick();
  await field(page, 'Term').fill('turbine');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('as a seed');
  await field(page, 'Term').fill('rotor');
  await enter(page, 'Weight', '1,000');
  await expect(page.getByRole('alert')).toContainText('two ways');
  await enter(page, 'Weight', '');
  await enter(page, 'New variant', 'turbine');
  await expect(page.getByRole('alert')).toContainText('as a seed');
  await field(page, 'New variant').clear();
  const box = page.getByRole('checkbox', { name: 'Depends on context' });
  await box.check();
  await expect(page.getByText('Marked “rotor” as depending')).toBeAttached();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(box).not.toBeChecked();
  await button(page, 'Done').click();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a deletion is undone from its notice after other edits', async ({ page }) => {
  await showView(page, 'Table');
  await addTerms(page, 'rotor');
  await tableRow(page, 'rotor').click();
  await page.keyboard.press('Delete');
  await page.getByRole('checkbox', { name: 'Depends on context' }).check();
  await button(page.getByRole('status'), 'Undo').click();
  await expect(tableTerms(page)).toHaveText(['rotor', 'turbine']);
  await expect(tableRow(page, 'turbine')).toContainText('context');
});

test('marks on hits outlast a renaming, and a new project starts in Curate', async ({ app, page }) => {
  await showView(page, 'Apply');
  await button(page, 'Terms 1').click();
  await button(page, 'Wrong?').first().click();
  await button(page, 'Edit the term').click();
  await enter(page, 'Term', 'turb*');
  await expect(tableTerms(page)).toHaveText(['turb*']);
  await showView(page, 'Apply');
  await button(page, 'Terms 1').click();
  await expect(page.getByRole('heading', { name: 'turb*' })).toBeVisible();
  await expect(page.getByText('1 marked wrong in all 18 hits')).toBeVisible();

  await choose(page, 'Switch project', 'New project…');
  await page.getByRole('textbox', { name: 'Name' }).fill('Other');
  await page.keyboard.press('Enter');
  await importCorpus(app);
  await expect(button(page, 'Curate')).toHaveAttribute('aria-pressed', 'true');
});

test('a merge shows every term that it touches and whole notes, and is one step', async ({ app, page }) => {
  const note = `${'A long remark on how the term is used. '.repeat(12)}The end.`;
  await showView(page, 'Table');
  await addTerms(page, 'soup, rotor, hub');
  await tableRow(page, 'rotor').click();
  await enter(page, 'Note', 'Mine');
  const rows = ['term,weight,note', `rotor,,${note}`, 'turbine,3,', `mast,,${note}`, 'gust,,', 'hub,,'];
  await mergeFile(app, await app.writeFile('B.csv', rows.join('\n')));
  const dialog = page.getByRole('dialog');
  const shownNote = dialog.getByText('The end.');
  expect(await shownNote.evaluate((text) => text.scrollHeight - text.clientHeight)).toBe(0);
  await page.getByRole('button', { name: /^Keep mine for rotor/ }).click();
  await button(dialog, 'New 2').click();
  await expect(dialog.getByRole('listitem')).toHaveText([/mast.*The end/, /gust/]);
  await button(dialog, 'More detail 1').click();
  await expect(dialog.getByRole('listitem')).toHaveText([/turbine.*none → 3/]);
  await button(dialog, 'Only mine 1').click();
  await page.getByRole('button', { name: /^Take theirs for soup/ }).click();
  await expectAccessible(page);
  await button(page, 'Merge').dblclick();
  await expect(tableTerms(page)).toHaveCount(5);
  await expect(tableRow(page, 'soup')).toBeHidden();
  await showView(page, 'History');
  await expect(page.getByRole('list', { name: 'Steps' }).getByText('Merged the lexicon')).toHaveCount(1);
});
