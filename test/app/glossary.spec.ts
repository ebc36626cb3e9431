import { expect, test } from './fixtures';
import { addSource, button, createProject, expectAccessible, exported, goTo, suggestions } from './steps';

const TEXTS = [
  'A tidal turbine (TT) is a machine that draws power from the tide.',
  'Divers cleaned the tidal turbine in the spring, and the TT ran again.',
  'Seals keep away from the tidal turbine and its gearbox.',
];

test('a term is accepted with its abbreviation, defined from the corpus and exported', async ({ app, page }) => {
  await createProject(page, 'Tides');
  const lines = TEXTS.map((text, i) => JSON.stringify({ id: `d${i + 1}`, text }));
  await addSource(app, await app.writeFile('tides.jsonl', lines.join('\n')));
  await button(page, 'Grow a lexicon').click();
  await button(page, 'Terms').click();
  await expect(suggestions(page).first()).toHaveText('tidal turbine');
  await page.keyboard.press('a');

  await button(page, 'Glossary').click();
  await expect(page.getByText('Also TT')).toBeVisible();
  await button(page.getByRole('group', { name: 'Definition' }), 'Use').click();
  await button(page, 'machine').click();
  await expect(page.getByRole('treeitem', { level: 2 })).toContainText('tidal turbine');
  await expectAccessible(page);
  expect(await exported(app, 'Lexicon as HTML glossary')).toContain(TEXTS[0]);

  await goTo(page, 'Keyphrases');
  await button(page, 'Shared').click();
  await expect(page.getByRole('row', { name: 'tidal turbine 3' })).toBeVisible();
});
