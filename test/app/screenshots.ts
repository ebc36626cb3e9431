/** `npm run screenshots` follows the guide's walks on the sample, without the model, and writes docs/images. */
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rootDir } from '../../build/locations';
import { App, expect } from './fixtures';
import { phrases, view } from './keyphrase-steps';
import { addSeeds, button, choose, createStudy, goTo, suggestions, termToRate } from './steps';

const app = new App(await mkdtemp(join(tmpdir(), 'lexloom-')));
const page = await app.launch();
page.setDefaultTimeout(60_000);
await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1120, 680));
const session = await page.context().newCDPSession(page);

async function shoot(name) {
  await page.mouse.move(60, 450);
  await page.waitForTimeout(2500);
  await expect(page.locator('main [aria-busy=true]')).toHaveCount(0, { timeout: 60_000 });
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 70 });
  await writeFile(join(rootDir, 'docs', 'images', `${name}.webp`), data, 'base64');
}

async function press(keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(600);
  }
}

async function newLexicon(name) {
  await goTo(page, 'Lexicon');
  await choose(page, /Switch lexicon/, 'New lexicon…');
  await page.getByRole('dialog').getByLabel('Name').fill(name);
  await button(page, 'Create lexicon').click();
  await button(page, `Switch lexicon: ${name}`).waitFor();
}

async function growLexicon() {
  await button(page, 'Open the sample').click();
  await suggestions(page).nth(10).waitFor();
  await press('aaaaaaaaaa');
  await shoot('lexicon');
  await view(page, 'Apply');
  await shoot('apply');
  await goTo(page, 'Graph');
  await shoot('graph');
  await goTo(page, 'Corpus');
  await shoot('corpus');
}

/** The ratings are simulated: a term's length sets its rating, and the second annotator is a point stricter on some. */
async function runStudy() {
  await goTo(page, 'Lexicon');
  await createStudy(page, 'Ada, Ben');
  await shoot('study');
  for (const [place, name] of ['Ada', 'Ben'].entries()) {
    await button(page, `Start as ${name}`).click();
    if (place === 0) await shoot('rating');
    await termToRate(page).waitFor();
    while (await button(page, 'Finish').isHidden()) {
      const { length } = await termToRate(page).innerText();
      await press([`${9 - (length % 5) - place * (length % 2)}`]);
    }
    await button(page, 'Finish').click();
  }
  await goTo(page, 'Gold');
  await shoot('gold');
}

async function measure() {
  await newLexicon('Themes');
  await view(page, 'Curate');
  await addSeeds(page, 'economy: jobs, wages, security: terrorism, troops, health: doctors, medicare');
  await press('aaaaaaaaa');
  await shoot('categories');
  await goTo(page, 'Analyse');
  await page.getByLabel('Group by').selectOption('Time');
  await shoot('analyse');
}

async function buildGlossary() {
  await newLexicon('Policy terms');
  await view(page, 'Terms');
  await page.getByText(/terms to decide/).waitFor();
  await shoot('terms');
  await press('aaaaaaaa');
  await view(page, 'Glossary');
  await page.getByRole('treeitem', { name: 'health insurance' }).click();
  await button(page, 'insurance').click();
  await button(page.getByRole('group', { name: 'Example' }), 'Use')
    .first()
    .click();
  await shoot('glossary');
}

async function extractKeyphrases() {
  await goTo(page, 'Keyphrases');
  await phrases(page).first().waitFor();
  await press('ra');
  await shoot('keyphrases');
}

try {
  for (const walk of [growLexicon, runStudy, measure, buildGlossary, extractKeyphrases]) await walk();
} finally {
  await app.electron.close();
  await rm(app.scratchDir, { recursive: true });
}
