import { existsSync } from 'node:fs';
import { mkdtemp, readdir } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { expect } from './fixtures';
import { button, goTo } from './steps';

export function launchChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.LEXLOOM_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Install chromium, or set LEXLOOM_CHROMIUM to a Chromium or Chrome.');
  return chromium.launch({ executablePath });
}

/** Fills in the study dialog for a pasted list, and leaves it open. */
export async function pasteStudy(page, terms, annotators) {
  await goTo(page, 'Rate');
  await button(page, 'Send terms to be rated').click();
  await button(page, 'Pasted list').click();
  await page.getByRole('textbox', { name: 'Terms' }).fill(terms.join('\n'));
  await page.getByRole('textbox', { name: 'Annotators' }).fill(annotators);
}

/** Gives the paths of the packets, in the order of their names. */
export async function exportPackets(app) {
  const folder = await mkdtemp(join(app.scratchDir, 'packets-'));
  await app.answerOpenDialog(folder);
  await button(app.page, 'Export packets…').click();
  await expect(app.page.getByText(`in ${folder}`)).toBeVisible();
  return (await readdir(folder)).sort().map((name) => join(folder, name));
}

export async function openInBrowser(context, path) {
  const page = await context.newPage();
  await page.goto(pathToFileURL(path).href);
  return page;
}

export async function saveRatings(page, path, label = 'Save ratings file') {
  const download = page.waitForEvent('download');
  await button(page, label).last().click();
  await (await download).saveAs(path);
  return path;
}
