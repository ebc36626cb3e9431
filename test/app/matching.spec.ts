import { addTerms, showView, tableRow } from './entry-steps';
import { expect, test } from './fixtures';
import { button, expectAccessible, exported, listed, startWith } from './steps';

const TEXTS = [
  ...Array(4).fill('The storm hit the mill, and storms broke the tower.'),
  'They stormed out of the windmill.',
  'The right tower fell.',
];

test('an entry says how it matches, and the screens count it alike', async ({ app, page }) => {
  await startWith(app, TEXTS, 'storm');
  await listed(page, 'Accepted').getByText('storm').click();
  const evidence = page.getByRole('region', { name: 'Evidence' });
  await expect(evidence).toContainText('9 uses');
  await page.keyboard.press('e');
  const forms = page.getByRole('group', { name: 'In this corpus' });
  await expect(forms.getByRole('listitem')).toHaveText([/storm\s*4/, /storms\s*4/, /stormed\s*1/]);
  await button(page, 'Drop the form stormed').click();
  await expect(forms).toContainText('8 hits');
  await expectAccessible(page);
  await button(page, 'Done').click();
  await expect(evidence).toContainText('8 uses');

  await showView(page, 'Table');
  await addTerms(page, 'rights, mill');
  await tableRow(page, 'rights').click();
  await expect(forms).toContainText('Only in another form');
  await page.getByRole('combobox', { name: 'Forms' }).selectOption('All forms');
  await expect(forms).toContainText('1 hit');
  await tableRow(page, 'mill').click();
  await page.getByRole('combobox', { name: 'Extent' }).selectOption('Inside words too');
  await expect(forms).toContainText('windmill');

  await showView(page, 'Apply');
  const line = page.getByRole('list', { name: 'Matching documents' }).getByRole('listitem').first();
  await expect(line.locator('mark')).toHaveText(['storm', 'mill', 'storms']);
  const patterns = await exported(app, 'Lexicon as spaCy patterns');
  expect([patterns.includes('"storms"'), patterns.includes('"stormed"')]).toEqual([true, false]);
});
