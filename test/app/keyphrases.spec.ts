import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures';
import { field, lines, open, phrases, REPORTS, view } from './keyphrase-steps';
import { addSource, button, expectAccessible, exported, fillDisk, goTo, listed, termToRate } from './steps';

const phrase = (page, text) => phrases(page).filter({ has: page.getByText(text, { exact: true }) });
const judged = (page, verdict) =>
  phrases(page)
    .filter({ has: page.getByRole('img', { name: verdict }) })
    .locator('bdi');
const text = (page) => page.getByRole('document', { name: 'Text' });
async function addPhrase(page, typed) {
  await page.getByLabel('Phrase to add').fill(typed);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Phrase to add')).toHaveValue('');
}

test('phrases are decided from the keyboard, and undo goes back to their document', async ({ app, page }) => {
  await open(app);
  const [first, second] = await phrases(page).locator('bdi').allInnerTexts();
  await expect(phrase(page, 'preventive maintenance')).toContainText(/gold\s*absent/);
  await page.keyboard.type('arau');
  await expect(judged(page, 'Rejected')).toHaveText([second]);
  await expect(button(page, 'Redo')).toBeEnabled();
  await expect(judged(page, 'Accepted')).toHaveText([first]);
  await expect(page.getByText('1 of 30 reviewed')).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('n');
  await expect(text(page)).toContainText('rotor corrosion');
  await page.keyboard.press('u');
  await expect(text(page)).toContainText('rotor fatigue');
  await expect(phrase(page, second)).toHaveAttribute('aria-selected', 'true');

  const makeRoom = await fillDisk(page);
  await page.keyboard.press('r');
  await expect(page.getByRole('alert')).toContainText('was not saved');
  await expect(judged(page, 'Rejected')).toHaveCount(0);
  await makeRoom();
  app.errors.length = 0;
});

test('selected words are added, and stay with their document when sources change', async ({ app, page }) => {
  await open(app, [{ id: '1', text: 'Onion soup needs butter.' }]);
  await goTo(page, 'Corpus');
  await addSource(app, await app.writeFile('more.jsonl', lines(REPORTS)), 'Sources');
  await goTo(page, 'Keyphrases');
  await page.getByLabel('Search the documents').fill('"report on bearing wear"');
  await phrase(page, 'bearing wear').waitFor();
  await text(page)
    .getByText('before the')
    .evaluate((paragraph) => {
      const node = [...paragraph.childNodes].find(({ textContent }) => textContent.includes('before the'));
      const at = node.textContent.indexOf('before');
      getSelection().setBaseAndExtent(node, at + 2, node, at + 8);
    });
  await expect(page.getByLabel('Phrase to add')).toHaveValue('before the');
  await text(page).press('s');
  await expect(judged(page, 'Accepted')).toHaveText(['before the']);

  await goTo(page, 'Corpus');
  await button(page, 'Remove reports.jsonl').click();
  await expect(page.getByText('30 documents').first()).toBeVisible();
  const again = await app.relaunch();
  await goTo(again, 'Keyphrases');
  await expect(judged(again, 'Accepted')).toHaveText(['before the']);
  await expect(again.getByRole('option', { name: /Report on bearing wear/ })).toBeInViewport();
});

test('each occurrence in a long document comes into view', async ({ app, page }) => {
  const stretch = `${'and so on\n'.repeat(3000)}a gearbox failure.\n`;
  await open(app, [{ id: '1', text: stretch.repeat(3), keyphrases: ['gearbox failure'] }]);
  await expect(phrases(page).first()).toContainText('gearbox');
  for (const occurrence of [1, 2, 3, 1]) {
    await page.keyboard.press('o');
    await expect(page.getByText(`Occurrence ${occurrence} of 3`)).toBeVisible();
    await expect(text(page).locator('[aria-current=true]')).toBeInViewport();
  }
  expect(await text(page).locator('p').count()).toBeLessThan(15);
});

test('Arabic is marked from right to left, with its clitics', async ({ app, page }) => {
  await open(app, [
    {
      id: '1',
      text: 'تعتمد المدينة على الطاقة الشمسية، وتعمل المصانع بالطاقة الشمسية في الصيف.',
      keyphrases: ['الطاقة الشمسية'],
    },
  ]);
  await phrase(page, 'الطاقة الشمسية').click();
  await expect(text(page).locator('p')).toHaveCSS('direction', 'rtl');
  expect((await text(page).locator('mark.current').allTextContents()).join('')).toBe('الطاقة الشمسيةبالطاقة الشمسية');
});

test('phrases go to a file, a lexicon and a study, whose gold set comes back', async ({ app, page }) => {
  await open(app);
  await addPhrase(page, 'in a wind turbine');
  const path = await app.answerSaveDialog('gold.jsonl');
  await button(page, 'Export…').click();
  await field(page, 'Phrases').selectOption('Accepted phrases');
  await expectAccessible(page);
  await button(page, 'Export').click();
  await expect(page.getByText(`Saved ${path}`)).toBeVisible();
  expect(JSON.parse(await readFile(path, 'utf8'))).toEqual({ ...REPORTS[0], keyphrases: ['in a wind turbine'] });

  await button(page, 'Add to lexicon').click();
  await field(page, 'Phrases').selectOption('The documents’ own');
  await button(page.getByRole('dialog'), 'Add').click();
  await button(page, 'Show').click();
  await expect(listed(page, 'Accepted').filter({ hasText: /fatigue|maintenance/ })).toHaveCount(2);

  await goTo(page, 'Keyphrases');
  await button(page, 'Send to be rated').click();
  await field(page, 'Phrases').selectOption('Accepted phrases');
  await button(page, 'Continue').click();
  await page.getByRole('textbox', { name: 'Annotators' }).fill('A');
  await button(page, 'Create study').click();
  await button(page, 'Start as A').click();
  await expect(termToRate(page).first()).toHaveText('in a wind turbine');
  await expect(page.getByRole('article').locator('mark')).toHaveText('in a wind turbine');
  await page.keyboard.press('9');
  await page
    .getByText(/Saved 9|Thank you/)
    .first()
    .waitFor();

  const again = await app.relaunch();
  await goTo(again, 'Keyphrases');
  await view(again, 'Statistics');
  await expect(again.getByRole('columnheader').last()).toHaveText('Study 1');
  await expectAccessible(again);
  expect(await exported(app, 'Table as CSV')).toContain('Absent keyphrases,30,30,0,0');
});

async function exportedPhrases(app, choice = undefined) {
  const path = await app.answerSaveDialog(`${crypto.randomUUID()}.jsonl`);
  await button(app.page, 'Export…').click();
  if (choice) await field(app.page, 'Phrases').selectOption(choice);
  await button(app.page, 'Export').click();
  await expect(app.page.getByText(`Saved ${path}`)).toBeVisible();
  return JSON.parse(await readFile(path, 'utf8')).keyphrases;
}

async function replaceSource(app, documents) {
  await goTo(app.page, 'Corpus');
  await button(app.page, 'Remove reports.jsonl').click();
  await expect(button(app.page, 'Remove reports.jsonl')).toBeHidden();
  await addSource(app, await app.writeFile('more.jsonl', lines(documents)));
  await goTo(app.page, 'Keyphrases');
}

test('what goes out follows the decisions, also after an import in another case', async ({ app, page }) => {
  await open(app, [REPORTS[0]]);
  await phrase(page, 'rotor fatigue').click();
  await page.keyboard.press('r');
  await addPhrase(page, 'before the storm');
  const sent = await exportedPhrases(app);
  expect(sent).not.toContain('rotor fatigue');
  expect(sent).toEqual(expect.arrayContaining(['wind turbine', 'before the storm']));
  expect(await exportedPhrases(app, 'The ranking of Lexloom')).toContain('rotor fatigue');

  await replaceSource(app, [{ ...REPORTS[0], keyphrases: ['Rotor Fatigue', 'Upkeep'] }]);
  await phrase(page, 'Upkeep').waitFor();
  expect(await exportedPhrases(app, 'The documents’ own, with your decisions')).toEqual(['Upkeep', 'before the storm']);
});

test('undo names what it undid, and passes over a document that was removed', async ({ app, page }) => {
  await open(app, REPORTS.slice(0, 2));
  await addPhrase(page, 'before the storm');
  await phrase(page, 'before the storm').click();
  await page.keyboard.press('n');
  await phrase(page, 'rotor corrosion').click();
  await page.keyboard.press('r');
  await expect(judged(page, 'Rejected')).toHaveCount(1);
  await replaceSource(app, [REPORTS[0]]);
  await expect(judged(page, 'Accepted')).toHaveText(['before the storm']);
  await button(page.getByRole('region', { name: 'Phrases' }), 'Undo').click();
  await expect(page.getByText('Undid accepting “before the storm”.')).toBeVisible();
  await expect(judged(page, 'Accepted')).toHaveCount(0);
  await page.keyboard.press('u');
  await expect(page.getByText('There is nothing to undo')).toBeVisible();
});

test('an annotator sees a phrase marked in the title, and is told of one that is absent', async ({ app, page }) => {
  const keyphrases = ['C++ rotors', 'art'];
  await open(app, [{ id: 'a', title: 'Smart c++ Rotors', text: 'We measure fatigue in a wind turbine.', keyphrases }]);
  await button(page, 'Send to be rated').click();
  await field(page, 'Phrases').selectOption('The documents’ own');
  await button(page, 'Continue').click();
  await page.getByRole('textbox', { name: 'Annotators' }).fill('A');
  await button(page, 'Create study').click();
  await button(page, 'Start as A').click();
  for (const done of [1, 2]) {
    const isAbsent = (await termToRate(page).first().innerText()) === 'art';
    await expect(page.getByRole('article').locator('mark')).toHaveText(isAbsent ? [] : ['c++ Rotors']);
    await expect(page.getByText('does not stand in this text')).toBeVisible({ visible: isAbsent });
    await page.keyboard.press('9');
    await page.getByText(`${done} of 2 rated`).waitFor();
  }
});
