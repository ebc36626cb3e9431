import { expect } from './fixtures';
import { button } from './steps';

export const showView = (page, name) => button(page.getByRole('group', { name: 'View' }), name).click();
export const tableTerms = (page) => page.getByRole('grid').locator('.term');
export const tableRow = (page, term) => page.getByRole('row').filter({ has: page.getByText(term, { exact: true }) });

export async function addTerms(page, terms, category = '') {
  await button(page, 'Add terms').click();
  await page.getByRole('textbox', { name: 'Terms' }).fill(terms);
  await page.getByLabel('Category (optional)').fill(category);
  await page.getByRole('button', { name: /^Add \d/ }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Types into a field that saves as it is left. */
export async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Tab');
}

/** Pastes through the real clipboard into the field that has the focus. */
export async function paste(app, text) {
  await app.electron.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
  await app.page.keyboard.press('ControlOrMeta+V');
}

export async function mergeFile(app, path) {
  await app.answerOpenDialog(path);
  await button(app.page, 'Import or merge').click();
  await app.page.getByRole('button', { name: /^Choose a JSON/ }).click();
}
