import { expect, test } from './fixtures';
import { addSeeds, button, createProject, createStudy, fillDisk, goTo, importCorpus, termToRate } from './steps';

const rated = (page, count) => expect(page.getByText(`${count} of 4 rated`)).toBeVisible();
const chosen = (page) => page.getByRole('button', { pressed: true });

test.beforeEach(async ({ app, page }) => {
  await createProject(page, 'Wind');
  await importCorpus(app);
  await addSeeds(page, 'turbine, rotor, blade, tower,');
  await createStudy(page, 'A');
  await button(page, 'Start as A').click();
});

test('1 then 0 rates one term, whether typed quickly or slowly', async ({ page }) => {
  const first = await termToRate(page).innerText();
  await page.keyboard.type('10');
  await expect(page.getByText(`Saved 10 for “${first}”`)).toBeVisible();
  await rated(page, 1);

  const second = await termToRate(page).innerText();
  await page.keyboard.type('10', { delay: 1200 });
  await expect(page.getByText(`Did you mean 10 for “${second}”?`)).toBeVisible();
  await rated(page, 2);
  await button(page, 'Make it 10').click();
  await expect(page.getByText(`Saved 10 for “${second}”`)).toBeVisible();

  const third = await termToRate(page).innerText();
  await page.keyboard.type('100', { delay: 1200 });
  await rated(page, 4);
  await page.keyboard.press('ArrowLeft');
  await expect(chosen(page)).toHaveText('0');
  await page.keyboard.press('ArrowLeft');
  await expect(termToRate(page)).toHaveText(third);
  await expect(chosen(page)).toHaveText('1');
});

test('an annotator changes a rating, and resumes after the app is killed', async ({ app, page }) => {
  await button(page, '3').dblclick();
  await rated(page, 1);
  await button(page, 'Back').click();
  await expect(chosen(page)).toHaveText('3');
  await page.keyboard.press('Numpad8');
  await expect(page.getByText('Saved 8')).toBeVisible();
  const next = await termToRate(page).innerText();

  const closed = app.electron.waitForEvent('close');
  app.electron.process().kill('SIGKILL');
  await closed;
  const reopened = await app.launch();
  await goTo(reopened, 'Rate');
  await button(reopened, 'Resume as A').click();
  await expect(termToRate(reopened)).toHaveText(next);
  await reopened.keyboard.press('Backspace');
  await expect(chosen(reopened)).toHaveText('8');
});

test('a rating that cannot be stored says so and keeps its term in view', async ({ app, page }) => {
  const term = await termToRate(page).innerText();
  const makeRoom = await fillDisk(page);
  await page.keyboard.press('7');
  await expect(page.getByRole('alert')).toContainText('was not saved');
  await expect(termToRate(page)).toHaveText(term);
  await rated(page, 0);
  await makeRoom();
  await page.keyboard.press('7');
  await rated(page, 1);
  app.errors.length = 0;
});

test('a comment that has the focus outlasts the window, with a rating or without', async ({ app, page }) => {
  await page.keyboard.press('7');
  await rated(page, 1);
  await page.keyboard.type('cnot sure');
  await button(page, 'Back').click();
  await page.getByLabel('Comment').pressSequentially('a part');

  const reopened = await app.relaunch();
  await goTo(reopened, 'Rate');
  await button(reopened, 'Resume as A').click();
  await expect(reopened.getByLabel('Comment')).toHaveValue('not sure');
  await button(reopened, 'Back').click();
  await expect(reopened.getByLabel('Comment')).toHaveValue('a part');
});
