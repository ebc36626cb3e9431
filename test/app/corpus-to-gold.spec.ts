import { expect, test } from './fixtures';
import {
  button,
  createProject,
  createStudy,
  expectAccessible,
  exported,
  goTo,
  importCorpus,
  listed,
  seedField,
  suggestions,
  termToRate,
} from './steps';

test('from a corpus to a lexicon and a gold set, all there after a restart', async ({ app, page }) => {
  await test.step('create a project and import a corpus', async () => {
    await expectAccessible(page);
    await createProject(page, 'Wind');
    await importCorpus(app);
  });

  await test.step('type seeds, with completion', async () => {
    await seedField(page).pressSequentially('rotor, turb');
    await expect(page.getByRole('option', { name: 'turbine' }).first()).toBeVisible();
    await page.getByRole('listbox', { name: 'Words of the corpus' }).getByText('turbine', { exact: true }).click();
    await expect(listed(page, 'Accepted')).toHaveText(['turbine', 'rotor']);
    await page.keyboard.press('Enter');
    await expect(suggestions(page).nth(2)).toBeVisible();
  });

  const [first, second, third] = await suggestions(page).allTextContents();

  await test.step('accept, reject and undo from the keyboard', async () => {
    await expect(page.getByRole('region', { name: 'Evidence' }).locator('mark').first()).toHaveText(first);
    for (const key of ['a', 'a', 'u', 'r']) await page.keyboard.press(key);
    await expect(suggestions(page).first()).toHaveText(third);
    await expect(listed(page, 'Accepted')).toHaveText([first, 'turbine', 'rotor']);
    await expect(button(page, 'Rejected 1')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('two annotators rate the terms', async () => {
    await createStudy(page, 'A, B');
    const keys = { A: { rotor: 't', turbine: '7', [first]: '0' }, B: { rotor: '9', turbine: '4', [first]: 't' } };
    for (const name of ['A', 'B']) {
      await button(page, `Start as ${name}`).click();
      for (const done of [1, 2, 3]) {
        const term = await termToRate(page).innerText();
        await expect(page.getByRole('list', { name: 'Examples' }).locator('mark').first()).toHaveText(term);
        if (name === 'A' && done === 1) await expectAccessible(page);
        await page.keyboard.press(keys[name][term]);
        await expect(page.getByText(`${done} of 3 rated`)).toBeVisible();
      }
      await button(page, 'Finish').click();
    }
  });

  await test.step('see the gold set, and export it and the lexicon', async () => {
    await button(page, 'See the gold set').click();
    await expect(page.getByText('2 of 3 terms in the gold set')).toBeVisible();
    await expectAccessible(page);
    expect(await exported(app, 'Gold set as CSV')).toMatch(
      /^\uFEFFterm,mean,low,high,gold,rating: A,rating: B\r\nrotor,9.5,.*,true,10,9\r\nturbine,5.5,.*,true,7,4\r\n$/,
    );
    expect(JSON.parse(await exported(app, 'All terms as JSON')).terms.at(-1)).toMatchObject({
      term: first,
      mean: 5,
      gold: false,
      ratings: { A: 0, B: 10 },
    });

    await goTo(page, 'Lexicon');
    const rows = (await exported(app, 'Lexicon as CSV')).trim().split('\r\n');
    expect(rows.map((row) => row.split(',', 2).join())).toEqual([
      'term,status',
      'rotor,seed',
      'turbine,seed',
      `${first},accepted`,
    ]);
    expect(JSON.parse(await exported(app, 'All decisions as JSON')).terms.at(-1)).toMatchObject({
      term: second,
      status: 'rejected',
    });
  });

  await test.step('quit and reopen', async () => {
    const reopened = await app.relaunch();
    await expect(listed(reopened, 'Accepted')).toHaveText([first, 'turbine', 'rotor']);
    await expect(suggestions(reopened).first()).toBeVisible();
    await button(reopened, 'Rejected 1').click();
    await expect(listed(reopened, 'Rejected')).toHaveText([second]);
    await reopened.keyboard.press('Control+z');
    await expect(button(reopened, 'Rejected 0')).toBeVisible();
    await goTo(reopened, 'Gold');
    await expect(reopened.getByRole('row', { name: 'rotor' })).toHaveText(/9\.50.*Gold\s*10 · 9/);
  });
});
