import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './fixtures';
import { pasteStudy } from './packet-steps';
import { addSeeds, button, choose, createProject, exported, goTo, importCorpus } from './steps';

async function saved(app, name, start) {
  const path = await app.answerSaveDialog(name);
  await start();
  await expect(app.page.getByText(`Saved ${path}`)).toBeVisible();
  return readFile(path);
}

test('a lexicon, its matches and keyphrases leave in the formats of other tools', async ({ app, page }) => {
  await createProject(page, 'Wind');
  await importCorpus(app);
  await goTo(page, 'Lexicon');
  await addSeeds(page, 'turbine');
  expect(await exported(app, 'Lexicon as SKOS')).toContain('skos:prefLabel "turbine"@en');

  await page.getByText('Apply', { exact: true }).click();
  const zip = await saved(app, 'a.zip', () => choose(page, 'Save tagged documents', 'Matching documents as brat'));
  expect(strFromU8(Object.entries(unzipSync(zip)).find(([name]) => name.endsWith('.ann'))[1])).toMatch(
    /^T1\tTERM \d+ \d+\tturbine\n/,
  );

  await goTo(page, 'Keyphrases');
  await button(page, 'Export…').click();
  await page.getByLabel('Format').selectOption('CoNLL');
  const conll = await saved(app, 'a.conll', () => button(page.getByRole('dialog'), 'Export').click());
  expect(String(conll)).toContain('\tB-KEYPHRASE\n');
});

test('a study goes to Label Studio, and its ratings come back', async ({ app, page }) => {
  await createProject(page, 'Wind');
  await pasteStudy(page, ['rotor', 'tower'], 'A');
  await button(page, 'Create study').click();
  const tasks = JSON.parse(await saved(app, 'tasks.json', () => choose(page, 'Label Studio', 'Label Studio tasks')));
  const annotations = [7, 8].map((number) => ({ completed_by: number, result: [{ value: { number } }] }));
  const rated = JSON.stringify(tasks.map((task) => ({ ...task, annotations })));

  await goTo(page, 'Gold');
  await app.answerOpenDialog(await app.writeFile('rated.json', rated));
  await button(page, 'Import ratings…').first().click();
  await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByText(/^7\.50?$/)).toHaveCount(2);
});
