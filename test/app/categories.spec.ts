import { expect, test } from './fixtures';
import { choose, startWith } from './steps';
import { storedRecords } from './storage-steps';

const WORDS = [
  'angry',
  'furious',
  'outraged',
  'enraged',
  'afraid',
  'scared',
  'fearful',
  'frightened',
  'tall',
  'wooden',
];

test('categories grow together: one key accepts into the likeliest, and a digit elsewhere', async ({ app, page }) => {
  await startWith(
    app,
    WORDS.map((word) => `He was ${word}.`),
    'anger: angry, furious, fear: afraid, scared,',
  );
  const first = page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option').first();
  await expect(page.getByText('Covers 40% of the documents')).toBeVisible();
  await page.keyboard.press('Escape');
  const [term, category] = (await first.innerText()).split(/\s+/);
  await page.keyboard.press('a');
  await expect(first).not.toContainText(term);
  const [next] = (await first.innerText()).split(/\s+/);
  await page.keyboard.press('2');
  await expect(page.getByText('Covers 60% of the documents')).toBeVisible();
  const decisions = (await storedRecords(page)).lexiconEvents.flatMap((event) => event.decisions);
  expect(decisions.find((each) => each.term === term).categories).toEqual([category]);
  expect(decisions.find((each) => each.term === next).categories).toEqual(['fear']);

  await choose(page, 'Likeliest first', 'Most new documents first');
  await expect(first).toContainText('+1');
});
