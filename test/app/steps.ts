import AxeBuilder from '@axe-core/playwright';
import { readFile } from 'node:fs/promises';
import { expect } from './fixtures';

const PARTS = ['turbine', 'rotor', 'blade', 'gearbox', 'generator', 'tower', 'shaft', 'bearing', 'nacelle', 'brake'];
const FOODS = ['soup', 'bread', 'cheese', 'onion', 'butter', 'pepper', 'carrot', 'salad', 'honey', 'lemon'];

/** Two topics of ten nouns, in sentences that pair each noun with every other of its topic. */
export const CORPUS = PARTS.flatMap((part, i) =>
  PARTS.flatMap((other, j) =>
    i === j
      ? []
      : [
          `The engineer inspected the ${part} and repaired the ${other} after the storm.`,
          `The cook tasted the ${FOODS[i]} and served the ${FOODS[j]} in the kitchen.`,
        ],
  ),
)
  .map((text, id) => JSON.stringify({ id: `${id}`, text }))
  .join('\n');

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const seedField = (page) => page.getByRole('combobox', { name: 'Seeds' });
export const suggestions = (page) =>
  page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option').locator('bdi');
export const listed = (page, status) => page.getByRole('list', { name: `${status} terms` }).locator('bdi');
export const termToRate = (page) => page.getByRole('region', { name: 'Rating' }).getByRole('heading');
export const goTo = (page, screen) => button(page.getByRole('navigation'), screen).click();

export async function createProject(page, name) {
  await page.getByLabel('Project name').fill(name);
  await button(page, 'Create project').click();
}

export async function importCorpus(app) {
  await app.answerOpenDialog(await app.writeFile('notes.jsonl', CORPUS));
  await button(app.page, 'Choose files…').click();
  await button(app.page, 'Import').click();
  await button(app.page, 'Grow a lexicon').click();
}

/** Leaves the keyboard on the first suggestion. */
export async function addSeeds(page, seeds) {
  await seedField(page).fill(seeds);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await suggestions(page).first().waitFor();
}

export async function createStudy(page, annotators) {
  await button(page, 'Send to be rated').click();
  await page.getByRole('textbox', { name: 'Annotators' }).fill(annotators);
  await button(page, 'Create study').click();
}

export async function choose(page, menu, item, within = page) {
  await within.getByRole('button', { name: menu }).click();
  await page.getByRole('menu').getByText(item, { exact: true }).click();
}

/** The text of the file that an item of the Export menu writes. */
export async function exported(app, item, within = app.page) {
  const path = await app.answerSaveDialog(item);
  await choose(app.page, 'Export', item, within);
  await expect(app.page.getByText(`Saved ${path}`)).toBeVisible();
  return readFile(path, 'utf8');
}

/** Makes the database refuse writes as it does on a full disk. Gives the function that ends this. */
export async function fillDisk(page) {
  const restore = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
    return () => (IDBObjectStore.prototype.put = put);
  });
  return () => restore.evaluate((run) => void run());
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
}

/** Imports a file on the Corpus screen: the project's first, or else into the section with this title. */
export async function addSource(app, path, section = undefined) {
  const { page } = app;
  await app.answerOpenDialog(path);
  await (
    section ? button(page.getByRole('region', { name: section }), 'Add files…') : button(page, 'Choose files…')
  ).click();
  await button(page, 'Import').click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

/** A new project on these texts or documents, with the keyboard on the first suggestion. */
export async function startWith(app, documents, seeds) {
  const lines = documents.map((each, i) => JSON.stringify({ id: `d${i + 1}`, ...(each.text ? each : { text: each }) }));
  await createProject(app.page, 'Project');
  await addSource(app, await app.writeFile('documents.jsonl', lines.join('\n')));
  await button(app.page, 'Grow a lexicon').click();
  await addSeeds(app.page, seeds);
}

export const unfoldVectors = (page) => page.getByText('Your own word vectors').click();
