import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import { button, createProject, expectAccessible, exported, fillDisk, goTo } from './steps';

/** Simulated: three annotators give term n the rating n mod 11, and the fourth has the scale the wrong way round. */
const REVERSED = [
  'term,Rater One,B,C,D',
  ...Array.from({ length: 22 }, (_, n) => `t${n},${n % 11},${n % 11},${n % 11},${10 - (n % 11)}`),
].join('\n');
const SPLIT = 'term,Rater One,B,C\nflood,10,10,9\nmud,10,0,\nmist,4,7,\nsofa,0,0,0\n';

const view = (page, name) => page.getByRole('group', { name: 'View' }).getByRole('button', { name }).click();
const headline = (page) => page.getByRole('heading', { name: 'in the gold set' });

async function importRatings(app, content, confirm = true) {
  await createProject(app.page, 'Project');
  await goTo(app.page, 'Gold');
  await app.answerOpenDialog(await app.writeFile('ratings.csv', content));
  await button(app.page, 'Import ratings…').click();
  if (confirm) await app.page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
}

test('a reversed annotator is flagged, previewed and turned round, and the raw ratings stay', async ({ app, page }) => {
  await importRatings(app, REVERSED);
  await expect(headline(page)).toHaveText('10 of 22 terms in the gold set');
  await expectAccessible(page);
  const raw = await exported(app, 'Raw ratings as CSV');

  await view(page, 'Agreement');
  const pairs = page.getByRole('table', { name: 'Agreement of each pair' });
  await expect(pairs.getByRole('row').nth(1).getByRole('cell')).toHaveText(['', '1.00', '1.00', '-0.95']);
  await expectAccessible(page);

  await page.getByLabel('Threshold').fill('7');
  await page.keyboard.press('Enter');
  await view(page, 'Annotators (1 flagged)');
  await expect(page.getByRole('rowheader').first()).toHaveText(/^D\s*rated high what the others rated low/);
  await expectAccessible(page);
  await button(page, 'Reverse D…').click();
  await expect(page.getByRole('row', { name: 'Gold terms' }).getByRole('cell')).toHaveText(['2', '6']);
  await expect(page.getByRole('row', { name: "Krippendorff's alpha" }).getByRole('cell').last()).toHaveText('1.00');
  await expect(page.getByRole('list', { name: 'Terms joining' }).getByRole('listitem')).toHaveText([
    't20',
    't9',
    't19',
    't8',
  ]);
  await expectAccessible(page);
  await button(page, 'Reverse').click();
  await expect(button(page, 'Restore D…')).toBeVisible();

  const reopened = await app.relaunch();
  await expect(headline(reopened)).toHaveText('6 of 22 terms in the gold set');
  expect(await exported(app, 'Raw ratings as CSV')).toBe(raw);

  await button(reopened, 'Undo').click();
  await expect(headline(reopened)).toHaveText('2 of 22 terms in the gold set');
  await reopened.keyboard.press('ControlOrMeta+z');
  await expect(reopened.getByLabel('Threshold')).toHaveValue('5');
  await expect(button(reopened, 'Undo')).toBeDisabled();
  await button(reopened, 'Redo').click();
  await expect(headline(reopened)).toHaveText('2 of 22 terms in the gold set');
});

test('adjudicating from the keyboard, and a frozen version that later work does not touch', async ({ app, page }) => {
  await importRatings(app, SPLIT);
  await view(page, 'Agreement');
  await expect(page.getByRole('listitem').filter({ hasText: 'ICC(2,1)' })).toHaveText(
    /undefined\s*It needs every annotator/,
  );

  await view(page, 'Adjudicate');
  const queue = page.getByRole('region', { name: 'Disputed terms' }).locator('bdi');
  await expect(queue).toHaveText(['mud', 'mist']);
  await page.keyboard.press('g');
  await page.keyboard.type('Rater One knows the field');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(queue).toHaveText(['mist']);
  await page.getByLabel('Pseudonymise exports').check();
  const card = await exported(app, 'Data card as Markdown');
  expect(card).toMatch(/\| mud \| 5.00 \| gold \| Adjudicator 1 \| .* \| Annotator 1 knows the field \|/);

  const before = await exported(app, 'All terms as CSV');
  await button(page, 'Freeze…').click();
  await button(page, 'Freeze').click();
  await expect(page.getByText('The gold set has the same terms now.')).toBeVisible();
  await expectAccessible(page);

  await view(page, 'Adjudicate');
  await button(page, 'Decided 1').click();
  await page.keyboard.press('u');
  await expect(button(page, 'Open 2')).toBeVisible();
  await page.getByLabel('Average').selectOption('median');
  await view(page, 'Versions');
  await expect(page.getByText('Since then, 0 terms joined and 1 left.')).toBeVisible();

  const reopened = await app.relaunch();
  await view(reopened, 'Versions');
  expect(await exported(app, 'All terms as CSV', reopened.getByRole('list', { name: 'Versions' }))).toBe(before);
});

test('a decision that cannot be saved stays in the queue', async ({ app, page }) => {
  await importRatings(app, SPLIT);
  await view(page, 'Adjudicate');
  await fillDisk(page);
  await page.keyboard.press('n');
  await page.keyboard.type('Too general\n');
  await expect(page.getByText('Your last change was not saved')).toBeVisible();
  await expect(button(page, 'Open 2')).toBeVisible();
  app.errors.length = 0;
});

test('the next round asks only about the terms in doubt, and only once', async ({ app, page }) => {
  await importRatings(app, SPLIT);
  const folder = join(app.scratchDir, 'packets');
  await mkdir(folder);
  await button(page, 'Next round…').click();
  await expect(page.getByText('2 terms in doubt. This round asks for 2 ratings.')).toBeVisible();
  await expectAccessible(page);
  await app.answerOpenDialog(folder);
  await button(page, 'Start and save packets…').click();
  await expect(page.getByText(`in ${folder}`)).toBeVisible();
  expect(await readdir(folder)).toEqual(['ratings_C_round-2.html']);
  await expect(page.getByText('2 ratings still to come')).toBeVisible();
  await button(page, 'Next round…').click();
  await expect(button(page, 'Start and save packets…')).toBeDisabled();
});

test('a table with a bad rating is refused by line, and makes no study', async ({ app, page }) => {
  await importRatings(app, `${SPLIT}rain,11,2,3\n`, false);
  await expect(page.getByText('line 6: "11" is not a rating from 0 to 10.')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('No study yet')).toBeVisible();
  app.errors.length = 0;
});

test('a keyphrase study shows and exports its three views by document', async ({ app, page }) => {
  await importRatings(app, 'term,A\nflood wall,9\nriver bank,8\nhydrology,7\nsofa,1\n');
  await headline(page).waitFor();
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const studies = (await done(indexedDB.open('lexloom'))).transaction('studies', 'readwrite').objectStore('studies');
    const [study] = await done(studies.getAll());
    study.documents = [{ id: 'd1', title: 'Floods', text: 'A flood wall on the river bank saved the sofa.' }];
    study.items.forEach(
      (item, i) => (item.keyphrase = { documentId: 'd1', marks: [], present: i !== 2, candidate: i !== 1 }),
    );
    await done(studies.put(study));
  });
  await page.reload();
  await view(page, 'Documents');
  const phrases = (name) => page.getByRole('list', { name }).getByRole('listitem');
  await expect(phrases('All gold phrases')).toHaveText(['flood wall', 'river bank', 'hydrology']);
  await expect(phrases('Present in the text')).toHaveText(['flood wall', 'river bank']);
  await expect(phrases('Among the candidates')).toHaveText(['flood wall']);
  await expectAccessible(page);
  const line = await exported(app, 'Present in the text, by document, as JSON Lines');
  expect(JSON.parse(line)).toMatchObject({ id: 'd1', keyphrases: ['flood wall', 'river bank'] });
});

test('a threshold takes a decimal comma, and a blank one is never recorded', async ({ app, page }) => {
  await importRatings(app, REVERSED);
  await page.getByLabel('Threshold').fill('6,5');
  await page.keyboard.press('Enter');
  await page.getByLabel('Threshold').clear();
  await page.keyboard.press('Tab');
  await page.getByLabel('Average').selectOption('median');
  await expect(page.getByLabel('Threshold')).toHaveValue('6.5');
  const reopened = await app.relaunch();
  await expect(reopened.getByLabel('Average')).toHaveValue('median');
  await expect(reopened.getByLabel('Threshold')).toHaveValue('6.5');
});
