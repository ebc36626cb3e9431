import { expect, test } from './fixtures';
import { button, createStudy, expectAccessible, goTo, listed, startWith } from './steps';

const evidence = (page) => page.getByRole('region', { name: 'Evidence' });
const examples = (page) => page.getByRole('list', { name: 'The term in context' });

async function lookAt(page, term) {
  await page.getByRole('searchbox', { name: 'Search the suggestions' }).fill(term);
  await page.keyboard.press('Enter');
  await expect(evidence(page).getByRole('heading')).toHaveText(term);
}

test('the evidence gives reasons, forms, collocates and use over time', async ({ app, page }) => {
  const documents = [
    { text: 'The turbine drives a generator, which is noisy.', date: '2023-01-05' },
    { text: 'Noisy as they are, generators and turbines work.', date: '2023-06-05' },
    { text: 'A generator is noisy.', date: '2023-04-05' },
  ];
  await startWith(app, documents, 'turbine');
  await lookAt(page, 'generator');
  const facts = page.getByRole('group', { name: 'About the term' });
  await expect(facts).toContainText('Close in meaning to “turbine”');
  await expect(facts).toContainText('In 3 passages: 2 with “turbine”');
  await expect(facts).toContainText(/Forms\s*generator 2\s*generators 1\s*Found near.*noisy 2/);
  await expect(facts.getByRole('img', { name: 'Densest in 2023-04' })).toBeVisible();
  await expectAccessible(page);
});

test('an Arabic example runs right to left, with its match marked', async ({ app, page }) => {
  await startWith(app, ['ارتفع سعر النفط في السوق هذا الأسبوع', 'انخفض سعر الغاز في السوق أمس'], 'النفط');
  await listed(page, 'Accepted').click();
  await expect(examples(page).locator('mark')).toHaveText('النفط');
  await expect(examples(page).locator('p')).toHaveCSS('direction', 'rtl');
});

test('one key opens a two-million-character document at the match', async ({ app, page }) => {
  const filler = 'The turbine stood on the hill for one more day.\n\n'.repeat(20_500);
  await startWith(
    app,
    [`${filler}Then the crew had to mend the gearbox in the rain.\n\n${filler}Gearboxes.`],
    'turbine',
  );
  await lookAt(page, 'gearbox');
  await expect(examples(page)).toBeVisible();
  await page.keyboard.press('d');
  const viewer = page.getByRole('dialog', { name: 'd1' });
  await expect(viewer.getByText('gearbox', { exact: true })).toBeInViewport();
  await expect(viewer).toContainText('Match 1 of 2');
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await expect(viewer.getByText('Gearboxes', { exact: true })).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(viewer).toBeHidden();
  await page.keyboard.press('a');
  await expect(listed(page, 'Accepted').first()).toHaveText('gearbox');
});

test('a content notice hides the examples until they are asked for, when rating too', async ({ app, page }) => {
  await startWith(app, ['The turbine drives a generator.', 'A rotor turns the turbine on the tower.'], 'turbine');
  await goTo(page, 'Corpus');
  await page.getByLabel('Blur examples until asked').check();
  await page.getByLabel('Wording of the notice').fill('Take care.');
  await goTo(page, 'Lexicon');
  const notice = page.getByRole('note', { name: 'Content notice' });
  await expect(notice).toContainText('Take care.');
  await expect(page.locator('.veiled')).toHaveCSS('filter', /blur/);
  await expect(examples(page)).toHaveCount(0);
  await expectAccessible(page);
  await page.keyboard.press('v');
  await expect(examples(page)).toBeVisible();
  await page.keyboard.press('a');
  await expect(notice).toBeVisible();

  await createStudy(page, 'A');
  await page.getByRole('button', { name: /Start/ }).click();
  await expect(notice).toBeVisible();
  await button(page, 'Show all for now').click();
  await page.keyboard.press('5');
  await expect(page.getByText('1 of 2 rated')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Examples' })).toBeVisible();
});
