import { join } from 'node:path';
import { expect, test } from './fixtures';
import { exportPackets, launchChromium, openInBrowser, pasteStudy, saveRatings } from './packet-steps';
import { addSeeds, button, createProject, expectAccessible, exported, goTo, importCorpus, startWith } from './steps';

const standing = (page) => page.getByRole('region', { name: 'Where the study stands' });
const narrow = (app) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(860, 640));

test('best and worst: a pasted list is answered, scored, and written into the lexicon', async ({ app, page }) => {
  const terms = ['2,4-D', '12" blade', 'gale', 'storm'];
  await createProject(page, 'Wind');
  await pasteStudy(page, terms, '"Smith, Jo"');
  await expect(page.getByRole('list', { name: 'List as read' }).getByRole('listitem')).toHaveText(terms);
  await button(page, 'Best and worst of four').click();
  await button(page, 'Create study').click();
  await expect(standing(page)).toContainText('8 answers still to come, from Smith, Jo (8).');
  await button(page, 'Start as Smith, Jo').click();
  for (let done = 1; done <= 8; done++) {
    const shown = await page.locator('.term').allInnerTexts();
    await page.keyboard.press(`${shown.indexOf('storm') + 1}`);
    await page.keyboard.press(`${shown.indexOf('2,4-D') + 1}`);
    await expect(page.getByText(`${done} of 8 rated`)).toBeVisible();
  }
  await button(page, 'Finish').click();

  await button(page, 'Plan the round…').click();
  await app.answerOpenDialog();
  await button(page, 'Start and save packets…').click();
  await button(page, 'Cancel').click();
  await button(page, 'Finish as it is').click();
  await expect(standing(page)).toContainText('The study is finished.');
  await expect(page.getByRole('list', { name: 'Round 2' })).toBeHidden();
  await button(page, 'Correct terms and names').click();
  await page.getByLabel('Term storm').fill('tempest');
  await button(page, 'Save').click();

  await narrow(app);
  await button(page, 'See the results').click();
  await expect(page.getByRole('rowheader')).toHaveText(['tempest', '12" blade', 'gale', '2,4-D']);
  await expectAccessible(page);
  expect(await exported(app, 'Data card as Markdown')).toContain('**Showings per term:** 8');
  await button(page, 'To the lexicon…').click();
  await expect(page.getByText('4 terms would change.')).toBeVisible();
  await button(page, 'Write').click();
  await button(page.getByRole('status').filter({ hasText: 'Changed 4 terms' }), 'Undo').click();
  await button(page, 'To the lexicon…').click();
  await expect(page.getByText('4 terms would change.')).toBeVisible();
});

test('categories: Arabic documents are coded here and on a phone held sideways, and a tie is decided', async ({
  app,
  page,
}) => {
  await startWith(app, ['ارتفع سعر النفط في الأسواق العالمية هذا الأسبوع بعد قرار خفض الإنتاج.'], 'النفط');
  await button(page, 'Send to be rated').click();
  await button(page, 'Categories').click();
  await page.getByRole('textbox', { name: 'Annotators' }).fill('A, سلمى');
  await page.getByLabel('Categories, a line each').fill('اقتصاد\nسياسة');
  await page.getByLabel('What is coded').selectOption('document');
  await page.getByLabel('Allow more than one').check();
  await expect(page.getByLabel('Annotators’ language')).toHaveValue('ar');
  await button(page, 'Create study').click();
  await button(page, 'Start as A').click();
  await page.keyboard.type('12');
  await page.keyboard.press('Enter');
  await button(page, 'إنهاء').click();

  const [packet] = await exportPackets(app);
  const browser = await launchChromium();
  const tab = await openInBrowser(await browser.newContext({ viewport: { width: 640, height: 320 } }), packet);
  await button(tab, 'بدء التقييم').click();
  await expect(button(tab, 'حفظ ومتابعة')).toBeInViewport();
  await tab.keyboard.type('1\n');
  await app.answerOpenDialog(await saveRatings(tab, join(app.scratchDir, 'r.json'), 'حفظ ملف التقييمات'));
  await browser.close();
  await button(page, 'Merge returned files…').click();
  await expect(page.getByRole('dialog').locator('bdi').last()).toHaveText('سلمى');
  await button(page, 'Done').click();

  await narrow(app);
  await button(page, 'Decide them').click();
  await expect(page.getByRole('cell', { name: 'Tie' })).toBeVisible();
  await page.getByRole('cell').getByRole('button').click();
  await page.getByLabel('اقتصاد').check();
  await page.getByLabel('Reason').fill('About prices');
  await expectAccessible(page);
  await button(page, 'Record').click();
  await expect(standing(page)).toContainText('The study is finished.');
  await button(page, 'Agreement').click();
  await expect(page.getByRole('table', { name: 'Confusion' }).getByRole('row').nth(1)).toContainText('اقتصاد100');
});

test('a term that nobody is left to rate, or any other, is adjudicated in a narrow window', async ({ app, page }) => {
  await createProject(page, 'Wind');
  await goTo(page, 'Gold');
  await app.answerOpenDialog(await app.writeFile('r.csv', 'term,A,B,C\nflood,10,10,9\nmist,5,5,4\nsofa,0,0,1\n'));
  await button(page, 'Import ratings…').click();
  await button(page, 'Import').click();
  await narrow(app);
  await expect(standing(page)).toContainText('1 term in doubt, and nobody is left to ask.');
  expect((await page.getByRole('rowheader').first().boundingBox()).width).toBeGreaterThanOrEqual(140);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  await button(page, 'Adjudicate sofa').click();
  await expect(page.getByRole('region', { name: 'Disputed terms' }).locator('bdi')).toHaveText(['mist', 'sofa']);
  for (const term of ['sofa', 'mist']) {
    await expect(page.getByRole('heading', { name: term })).toBeVisible();
    await page.keyboard.type('nToo general\n');
  }
  await expect(standing(page)).toContainText('The study is finished.');
  await button(page, 'Annotators').click();
});

test('a study pools the top terms of two methods and shares them out, and another samples hits', async ({
  app,
  page,
}) => {
  await createProject(page, 'Wind');
  await importCorpus(app);
  await addSeeds(page, 'turbine, rotor,');
  await button(page, 'Send to be rated').click();
  await page.getByRole('textbox', { name: 'Annotators' }).fill('A, B, C');
  await page.getByLabel('Ratings per term').selectOption('2 of the 3 annotators, shared evenly');
  await button(page, 'Rankings').click();
  await page.getByRole('group', { name: 'Methods' }).locator('[value=dske]').check();
  await page.getByRole('spinbutton').fill('6');
  await button(page, 'Create study').click();
  await expect(page.getByText('The pooled top 6 of default, dske')).toBeVisible();
  const terms = parseInt(await page.getByRole('heading', { name: '3 annotators' }).innerText());
  const loads = await page.getByText(/^0 of \d+$/).allInnerTexts();
  expect(terms).toBeGreaterThan(6);
  expect(loads.reduce((sum, load) => sum + Number(load.slice(5)), 0)).toBe(2 * terms);

  await button(page, 'Edit the instructions').click();
  await page.getByLabel('Annotators’ language').selectOption('ar');
  await expect(page.getByRole('textbox', { name: 'Instructions' })).toHaveValue(/^ما مدى ملاءمة/);
  await button(page, 'Cancel').click();

  await goTo(page, 'Lexicon');
  await button(page, 'Send to be rated').click();
  await button(page.getByRole('dialog'), 'Categories').click();
  await page.getByRole('textbox', { name: 'Annotators' }).fill('A');
  await page.getByLabel('Categories, a line each').fill('part, whole');
  await page.getByLabel('What is coded').selectOption('hit');
  await page.getByLabel('Sample size').fill('3');
  await button(page, 'Create study').click();
  await expect(page.getByText(/^A random sample of 3 of the \d+ hits/)).toBeVisible();
  await button(page, 'Start as A').click();
  await expect(page.getByRole('list', { name: 'Examples' }).locator('mark')).toHaveText(/turbine|rotor/i);
  // The second key comes before the first answer is on the disk.
  await page.evaluate(() =>
    ['Digit1', 'Digit2'].forEach((code) => window.dispatchEvent(new KeyboardEvent('keydown', { code }))),
  );
  await expect(page.getByText('1 of 3 rated')).toBeVisible();
  await expect(page.getByText('counted for nothing')).toBeVisible();
});
