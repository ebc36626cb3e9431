import { expect, test } from './fixtures';
import {
  addSeeds,
  button,
  choose,
  createProject,
  fillDisk,
  importCorpus,
  listed,
  seedField,
  suggestions,
} from './steps';

test.beforeEach(async ({ app, page }) => {
  await createProject(page, 'Wind');
  await importCorpus(app);
});

test('keys that come faster than any write decide the rows in view, and none is lost', async ({ page }) => {
  await addSeeds(page, 'turbine');
  const terms = await suggestions(page).allTextContents();
  await page.evaluate(() => {
    for (const key of 'araurarau') window.dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
  await expect(listed(page, 'Accepted')).toHaveText([terms[3], terms[0], 'turbine']);
  await button(page, 'Rejected 3').click();
  await expect(listed(page, 'Rejected')).toHaveText([terms[4], terms[2], terms[1]]);
  await expect(suggestions(page).first()).toHaveText(terms[5]);
  await page.keyboard.press('Shift+U');
  await expect(button(page, 'Accepted 4')).toBeVisible();
});

test('keys work on an Arabic layout, and not in a text field or a dialog', async ({ page }) => {
  await addSeeds(page, 'turbine');
  await page.keyboard.press('s');
  await page.keyboard.type('ar');
  await expect(seedField(page)).toHaveValue('ar');
  await page.keyboard.press('Escape');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Accept the term');
  await page.keyboard.press('r');
  await page.keyboard.press('Escape');
  await page.evaluate(() => window.dispatchEvent(new KeyboardEvent('keydown', { key: 'ش', code: 'KeyA' })));
  await expect(button(page, 'Accepted 2')).toBeVisible();
  await expect(button(page, 'Rejected 0')).toBeVisible();
});

test('the mouse decides a row, and changes a decision', async ({ page }) => {
  await addSeeds(page, 'turbine');
  const row = page.getByRole('option').nth(4);
  const term = await row.locator('bdi').innerText();
  await row.hover();
  await row.getByTitle('Accept').dblclick();
  await listed(page, 'Accepted').getByText(term, { exact: true }).click();
  await button(page, 'Reject').click();
  await button(page, 'Rejected 1').click();
  await expect(listed(page, 'Rejected')).toHaveText([term]);
  await expect(button(page, 'Accepted 1')).toBeVisible();
});

test('a pasted list becomes seeds, and an absent one is swapped in one click', async ({ app, page }) => {
  await app.electron.evaluate(({ clipboard }) => clipboard.writeText('turbine\r\ngeerbox\r\nTurbine'));
  await seedField(page).press('Control+v');
  await expect(page.getByText('“geerbox” is not in the corpus')).toBeVisible();
  await button(page, 'Swap geerbox for gearbox').click();
  await expect(page.getByRole('list', { name: 'Chosen seeds' }).getByRole('listitem')).toHaveText([
    'turbine',
    'gearbox',
  ]);
  await expect(suggestions(page).first()).toBeVisible();
});

test('a choice of method is kept, and leaves the keys with the queue', async ({ app, page }) => {
  await addSeeds(page, 'turbine');
  await choose(page, 'Method', 'DSKE as published');
  await expect(button(page, 'Method: DSKE as published')).toBeVisible();
  await expect(suggestions(page).nth(1)).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('option').nth(1)).toHaveAttribute('aria-selected', 'true');
  await expect(button(await app.relaunch(), 'Method: DSKE as published')).toBeVisible();
});

test('each lexicon has its own terms', async ({ page }) => {
  await addSeeds(page, 'turbine');
  await choose(page, 'Switch lexicon', 'New lexicon…');
  await page.getByLabel('Name').fill('Food');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Start with seeds')).toBeVisible();
  await addSeeds(page, 'soup');
  await expect(listed(page, 'Accepted')).toHaveText(['soup']);
  await choose(page, 'Switch lexicon', 'Wind');
  await expect(listed(page, 'Accepted')).toHaveText(['turbine']);
});

test('a decision that cannot be stored says so and goes back to the queue', async ({ app, page }) => {
  await addSeeds(page, 'turbine');
  const term = await suggestions(page).first().innerText();
  await fillDisk(page);
  await page.keyboard.press('a');
  await expect(page.getByRole('alert')).toContainText('was not saved');
  await expect(listed(page, 'Accepted')).toHaveText(['turbine']);
  await expect(suggestions(page).first()).toHaveText(term);
  app.errors.length = 0;
});
