import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures';
import {
  addSource,
  button,
  choose,
  createProject,
  expectAccessible,
  exported,
  fillDisk,
  goTo,
  listed,
  termToRate,
} from './steps';
import { moveProject } from './storage-steps';

const PARTS = ['rotor', 'blade', 'gearbox', 'tower', 'shaft', 'bearing'];
const FAULTS = ['fatigue', 'corrosion', 'vibration', 'erosion', 'wear'];
const REPORTS = PARTS.flatMap((part) =>
  FAULTS.map((fault) => ({
    id: `${part}-${fault}`,
    title: `Report on ${part} ${fault}`,
    text: `We measure ${part} ${fault} in a wind turbine. An acoustic sensor finds ${part} ${fault} before the storm season.`,
    keyphrases: [`${part} ${fault}`, 'preventive maintenance'],
  })),
);

const lines = (documents) => documents.map((each) => JSON.stringify(each)).join('\n');
const phrases = (page) => page.getByRole('listbox', { name: 'Phrases' }).getByRole('option');
const phrase = (page, text) => phrases(page).filter({ has: page.getByText(text, { exact: true }) });
const judged = (page, verdict) =>
  phrases(page)
    .filter({ has: page.getByRole('img', { name: verdict }) })
    .locator('bdi');
const text = (page) => page.getByRole('document', { name: 'Text' });
const view = (page, name) => button(page.getByRole('group', { name: 'View' }), name).click();
const field = (page, name) => page.getByRole('combobox', { name });
const train = (page) => button(page.getByRole('form', { name: 'Training' }), 'Train').click();

async function open(app, documents = REPORTS) {
  await createProject(app.page, 'Project');
  await addSource(app, await app.writeFile('reports.jsonl', lines(documents)));
  await goTo(app.page, 'Keyphrases');
  await phrases(app.page).first().waitFor();
}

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
