import { expect, test } from './fixtures';
import {
  addSeeds,
  addSource,
  button,
  CORPUS,
  createProject,
  expectAccessible,
  goTo,
  importCorpus,
  listed,
  seedField,
  startWith,
  suggestions,
} from './steps';

const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

test.describe('on two topics', () => {
  test.beforeEach(async ({ app, page }) => {
    await createProject(page, 'Wind');
    await importCorpus(app);
  });

  test('terms of the corpus can be picked as the first seeds', async ({ page }) => {
    const ideas = page.getByRole('group', { name: 'Characteristic terms' });
    await button(ideas, 'rotor').click();
    await button(ideas, 'gearbox').click();
    await expectAccessible(page);
    await button(page, 'Start with 2 seeds').click();
    await expect(listed(page, 'Accepted')).toHaveText(['gearbox', 'rotor']);
    await expect(suggestions(page).first()).toBeVisible();
  });

  test('a lone seed that never occurs is swapped in one click', async ({ page }) => {
    await seedField(page).fill('geerbox,');
    await expect(page.getByText('No seed is in the corpus')).toBeVisible();
    await button(page, 'Swap geerbox for gearbox').click();
    await expect(suggestions(page).first()).toBeVisible();
  });

  test('a term left for later waits outside the lexicon, even over a restart', async ({ app, page }) => {
    await addSeeds(page, 'turbine');
    const term = await suggestions(page).first().innerText();
    await press(page, 'l', 'a');
    await expect(button(page, 'Accepted 2')).toBeVisible();
    await expect(suggestions(page).getByText(term, { exact: true })).toHaveCount(0);
    const reopened = await app.relaunch();
    await expect(suggestions(reopened).first()).toBeVisible();
    await press(reopened, 'q');
    await expect(suggestions(reopened)).toHaveText([term]);
    await press(reopened, 'a');
    await expect(listed(reopened, 'Accepted').first()).toHaveText(term);
    await expect(button(reopened, 'Later 0')).toBeVisible();
  });

  test('a selection is decided, and undone, in one step', async ({ page }) => {
    await addSeeds(page, 'turbine');
    const terms = await suggestions(page).allTextContents();
    await press(page, 'x', 'j', 'j', 'Shift+ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowUp');
    await page
      .getByRole('option')
      .nth(6)
      .click({ modifiers: ['ControlOrMeta'] });
    await expectAccessible(page);
    await press(page, 'a');
    await expect(listed(page, 'Accepted')).toHaveText([terms[6], terms[3], terms[2], terms[0], 'turbine']);
    await press(page, 'u');
    await expect(listed(page, 'Accepted')).toHaveText(['turbine']);
    await expect(suggestions(page).first()).toHaveText(terms[0]);
  });

  test('search and filters narrow the queue, and give the keys back', async ({ page }) => {
    await addSeeds(page, 'turbine');
    await press(page, '/', 'o', 'n', 'i', 'Enter');
    await expect(suggestions(page)).toHaveText(['onion']);
    await press(page, 'r');
    await expect(button(page, 'Rejected 1')).toBeVisible();
    await button(page, 'Clear the filters').click();
    await press(page, 'f');
    await page.getByLabel('Part of speech').selectOption('Nouns');
    await page.getByLabel('Length').selectOption('Single words');
    await page.getByLabel('Uses at least').fill('50');
    await expect
      .poll(async () => (await suggestions(page).allTextContents()).sort())
      .toEqual(['cook', 'engineer', 'kitchen', 'storm']);
    await expectAccessible(page);
  });

  test('the queue says when to stop', async ({ page }) => {
    await addSeeds(page, 'turbine');
    await press(page, 'Control+a', 'r');
    await expect(page.getByText('a good time to stop')).toBeVisible();
  });

  test('added documents keep the decisions and mark what is new', async ({ app, page }) => {
    await addSeeds(page, 'turbine');
    await press(page, 'a', 'r');
    await goTo(page, 'Corpus');
    const added = CORPUS.split('\n')
      .slice(0, 30)
      .map((line) => line.replace('."', ', despite corrosion."'));
    await addSource(app, await app.writeFile('spring.jsonl', added.join('\n')), 'Sources');
    await goTo(page, 'Lexicon');
    await button(page, 'Filters').click();
    await page.getByLabel('New or rising in spring.jsonl').check();
    await expect(
      page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option', { name: /^corrosion new 30$/ }),
    ).toBeVisible();
    await expect(suggestions(page).getByText('soup', { exact: true })).toHaveCount(0);
    await expect(button(page, 'Accepted 2')).toBeVisible();
    await expect(button(page, 'Rejected 1')).toBeVisible();
  });
});

test('disguised spellings are accepted with their word, and offered for a seed', async ({ app, page }) => {
  await startWith(app, ['The rotor and the tower', 'A tower, a rotor, a hub', 'My r0tor and my t0wer'], 'rotor');
  await press(page, '/', 't', 'o', 'w', 'Enter');
  await expect(page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option')).toHaveText([/tower.*t0wer/]);
  await press(page, 'a');
  await expect(page.getByRole('list', { name: 'Accepted terms' }).getByRole('listitem')).toHaveText([
    /tower\s+\+1/,
    /rotor\s*seed/,
  ]);
  await button(page, 'Spellings 1').click();
  await expect(suggestions(page)).toHaveText(['r0tor']);
  await listed(page, 'Accepted').getByText('rotor').click();
  await button(page, 'Accept these too').click();
  await expect(page.getByRole('region', { name: 'Lexicon' }).getByTitle('r0tor')).toHaveText('+1');
});
