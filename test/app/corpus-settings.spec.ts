import { plantedTopics } from '../unit/planted-topics';
import { expect, test } from './fixtures';
import {
  addSeeds,
  addSource,
  button,
  choose,
  createProject,
  expectAccessible,
  goTo,
  importCorpus,
  listed,
  suggestions,
  unfoldVectors,
} from './steps';

const jsonLines = (texts) => texts.map((text, id) => JSON.stringify({ id, text })).join('\n');
const facts = (page) => page.getByRole('group', { name: 'About the term' });

test.beforeEach(async ({ app, page }) => {
  await createProject(page, 'Wind');
  await importCorpus(app);
  await addSeeds(page, 'turbine,soup');
  await goTo(page, 'Corpus');
});

test('own vectors take the place of the bundled ones until they are removed', async ({ app, page }) => {
  const reasonsForSoup = async () => {
    await goTo(page, 'Lexicon');
    await listed(page, 'Accepted').getByText('soup').click();
    await expect(facts(page)).toContainText('Why');
    return facts(page).innerText();
  };
  await unfoldVectors(page);
  await app.answerOpenDialog(await app.writeFile('notes.txt', 'These are no vectors.\n'));
  await button(page, 'Load vectors…').click();
  await expect(page.getByRole('alert')).toContainText('notes.txt');
  await app.answerOpenDialog(
    await app.writeFile('odd.vec', '4 2\nturbine 1 0.1\nsoup 1 0.2\nrotor -1 0\nbread -1 0.3\n'),
  );
  await button(page, 'Load vectors…').click();
  await expect(page.getByText('4 words, 2 dimensions')).toBeVisible();
  await expectAccessible(page);
  expect(await reasonsForSoup()).toContain('Close in meaning to “turbine”');
  await goTo(page, 'Corpus');
  await button(page, 'Remove odd.vec').click();
  await expect(page.getByText('The bundled English vectors serve')).toBeVisible();
  expect(await reasonsForSoup()).not.toContain('Close in meaning');
});

test('text to train on is kept apart, and none of its words is suggested', async ({ app, page }) => {
  await unfoldVectors(page);
  await addSource(app, await app.writeFile('more.jsonl', jsonLines(plantedTopics(50))), 'Text to train on');
  await expect(page.getByRole('region', { name: 'Text to train on' })).toContainText('50 documents');
  await goTo(page, 'Lexicon');
  await expect(suggestions(page).first()).toBeVisible();
  await page.getByRole('searchbox', { name: 'Search the suggestions' }).fill('zq');
  await expect(page.getByText('No suggestion matches')).toBeVisible();
});

test('the stop words of language-agnostic DSKE can be seen and changed', async ({ app, page }) => {
  const contrast = jsonLines(['The dog and the cat sat in the sun.', 'The rain fell on the town and the sea.']);
  await addSource(app, await app.writeFile('other.jsonl', contrast), 'Contrast corpora');
  await goTo(page, 'Lexicon');
  await choose(page, 'Method', 'Language-agnostic DSKE');
  const suggested = (term) => suggestions(page).getByText(term, { exact: true });
  await expect(suggested('engineer')).toBeVisible();
  await button(page, 'Stop words…').click();
  const words = page.getByRole('list', { name: 'Stop words' }).locator('bdi');
  const found = await words.first().innerText();
  await page.getByLabel('Words to add').fill('engineer');
  await page.keyboard.press('Enter');
  await expect(words).toHaveText(['engineer', found]);
  await button(page, `Remove ${found}`).click();
  await expect(words).toHaveText(['engineer']);
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(suggested('cook')).toBeVisible();
  await expect(suggested('engineer')).toHaveCount(0);
  await page.getByRole('searchbox', { name: 'Search the suggestions' }).fill(found);
  await expect(suggested(found)).toBeVisible();
});

test('the options of a method change its suggestions, and are the same in Compare', async ({ page }) => {
  await goTo(page, 'Lexicon');
  await choose(page, 'Method', 'RAKE');
  const phrases = suggestions(page).filter({ hasText: /\S \S/ });
  await expect(phrases.first()).toBeVisible();
  await page.getByRole('button', { name: 'Options of RAKE' }).click();
  await page.getByLabel('Most words in a term').fill('1');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(suggestions(page).first()).toHaveText(/^\S+$/);
  await expect(phrases).toHaveCount(0);
  await suggestions(page).first().click();
  await page.keyboard.press('a');
  await expect(listed(page, 'Accepted')).toHaveCount(3);

  await page.reload();
  await goTo(page, 'Compare');
  await page.getByRole('button', { name: /^Methods:/ }).click();
  await page.getByRole('button', { name: 'Options of RAKE, 1 changed' }).click();
  await expect(page.getByLabel('Most words in a term')).toHaveValue('1');
  await button(page, 'Reset').click();
  await button(page, 'Save').click();
  await expect(button(page, 'Options of RAKE')).toBeVisible();
});

test('the summary names each language that documents are in', async ({ app, page }) => {
  await addSource(
    app,
    await app.writeFile('arabic.jsonl', jsonLines(['ارتفع سعر النفط في الأسواق العالمية هذا الأسبوع'])),
    'Sources',
  );
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText(
    /English \(\d+ documents\) and Arabic \(1 document\)/,
  );
});
