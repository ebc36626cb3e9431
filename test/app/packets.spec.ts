import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, expect } from './fixtures';
import { exportPackets, launchChromium, openInBrowser, pasteStudy, saveRatings } from './packet-steps';
import {
  button,
  createProject,
  createStudy,
  expectAccessible,
  exported,
  goTo,
  importCorpus,
  startWith,
  termToRate,
} from './steps';

const MARKUP = '</script><img src=x>';

/** `visit` opens a packet in a browser profile of its own. Any error or request of the page fails the test. */
const test = base.extend({
  visit: async ({}, use) => {
    const browser = await launchChromium();
    const faults = [];
    await use(async (path, { before = undefined, ...options } = {}) => {
      const context = await browser.newContext(options);
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('request', (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
      if (before) await context.addInitScript(before);
      return openInBrowser(context, path);
    });
    await browser.close();
    expect(faults).toEqual([]);
  },
});

async function rate(page, keys, from, to) {
  for (let done = from; done < to; done++) {
    await page.keyboard.press(keys[await termToRate(page).innerText()]);
    await expect(page.getByText(new RegExp(`^${done + 1} of \\d+ rated`))).toBeVisible();
  }
}

async function packetsOf(app, annotators = 'A', language = 'English') {
  await createProject(app.page, 'Wind');
  await pasteStudy(app.page, ['rotor', 'tower', 'رياح'], annotators);
  await app.page.getByLabel('Annotators’ language').selectOption(language);
  await button(app.page, 'Create study').click();
  return exportPackets(app);
}

test('three packets are rated in a browser, merged, and exported as a gold set', async ({ app, page, visit }) => {
  await createProject(page, 'Wind');
  await importCorpus(app);
  await pasteStudy(page, ['rotor', 'tower', MARKUP], 'A, B, C');
  await page.getByLabel('Send ratings back to').fill('the curator');
  await page.getByText('Practice, checks and hidden repeats').click();
  await page.getByLabel('Practice items').fill('blade');
  await page.getByLabel('Checks that must be below 5').fill('soup');
  await expectAccessible(page);
  await button(page, 'Create study').click();
  const packets = await exportPackets(app);
  expect(packets).toHaveLength(3);

  const given = [
    { rotor: 't', tower: '7', [MARKUP]: '0' },
    { rotor: '9', tower: 'd', [MARKUP]: '2' },
    { rotor: '8', tower: '3', [MARKUP]: '4' },
  ];
  const returned = [];
  for (const [index, packet] of packets.entries()) {
    const tab = await visit(packet);
    const keys = { blade: '9', soup: '0', ...given[index] };
    await button(tab, 'Start').click();
    await expect(tab.getByText('Practice 1 of 1')).toBeVisible();
    await expect(tab.getByRole('list', { name: 'Examples' }).locator('mark').first()).toHaveText('blade');
    await rate(tab, keys, 0, 2);
    if (index === 0) returned.push(await saveRatings(tab, join(app.scratchDir, 'partial.json')));
    await rate(tab, keys, 2, 5);
    await expect(tab.getByText('send it to the curator')).toBeVisible();
    returned.push(await saveRatings(tab, join(app.scratchDir, `full-${index}.json`)));
  }

  await app.answerOpenDialog(returned[0], returned[3]);
  await button(page, 'Merge returned files…').click();
  const lines = page.getByRole('dialog').getByRole('listitem');
  await expect(lines).toContainText(['2 new ratings from A; 2 of 5 rated.', '5 new ratings from C']);
  await button(page, 'Done').click();
  await expectAccessible(page);

  await app.drop(...returned, join(import.meta.dirname, '../fixtures/ratings-1.json'), packets[0]);
  await expect(lines).toContainText([
    'Nothing new from A',
    '3 new ratings from A; 5 of 5 rated.',
    '5 new ratings from B',
    'Nothing new from C',
    'ratings-1.json: belongs to the study “Wind”, not to “Study 1”.',
    'a packet holds no ratings',
  ]);
  await button(page, 'Done').click();

  await button(page, 'See the gold set').click();
  const [, ...rows] = (await exported(app, 'Gold set as CSV')).trim().split('\r\n');
  expect(rows).toEqual([expect.stringMatching(/^rotor,9,/)]);
});

test('a packet resumes in its browser, or from its own ratings file in another', async ({ app, visit }) => {
  const [ofA, ofB] = await packetsOf(app, 'A, B');
  const tab = await visit(ofA);
  await expectAccessible(tab);
  await button(tab, 'Start').click();
  await tab.keyboard.type('cabout 10\n0');
  await expect(tab.getByText('1 of 3 rated')).toBeVisible();
  await expectAccessible(tab);
  const next = await termToRate(tab).innerText();
  const file = await saveRatings(tab, join(app.scratchDir, 'a.json'));

  await tab.reload();
  await button(tab, 'Resume').click();
  await expect(termToRate(tab)).toHaveText(next);

  const neighbour = await openInBrowser(tab.context(), ofB);
  await expect(button(neighbour, 'Start')).toBeVisible();
  await neighbour.locator('[type=file]').setInputFiles(file);
  await expect(neighbour.getByRole('alert')).toContainText('a.json belongs to another packet');

  const elsewhere = await visit(ofA);
  await elsewhere.locator('[type=file]').setInputFiles(file);
  await expect(elsewhere.getByText('Took 1 rating from the file.')).toBeVisible();
  await button(elsewhere, 'Resume').click();
  await button(elsewhere, 'Back').click();
  await expect(elsewhere.getByRole('button', { pressed: true })).toHaveText('0');
  await expect(elsewhere.getByLabel('Comment')).toHaveValue('about 10');
});

test('a comment that has the focus outlasts its tab, with a rating or without', async ({ app, visit }) => {
  const [packet] = await packetsOf(app);
  let tab = await visit(packet);
  async function reopen() {
    const context = tab.context();
    await tab.close();
    tab = await openInBrowser(context, packet);
  }
  await button(tab, 'Start').click();
  await tab.keyboard.type('chard to');
  await reopen();
  await button(tab, 'Start').click();
  await expect(tab.getByLabel('Comment')).toHaveValue('hard to');
  await tab.keyboard.press('6');
  await button(tab, 'Back').click();
  await tab.getByLabel('Comment').press('End');
  await tab.keyboard.type(' say');
  await reopen();
  const file = await saveRatings(tab, join(app.scratchDir, 'a.json'));
  expect(JSON.parse(await readFile(file, 'utf8')).answers).toMatchObject([{ rating: 6, comment: 'hard to say' }]);
});

test('an older tab saves the ratings of a newer one too, and never calls a download saved', async ({ app, visit }) => {
  const [packet] = await packetsOf(app);
  const asleep = () => window.addEventListener('storage', (event) => event.stopImmediatePropagation());
  const older = await visit(packet, { before: asleep });
  const keys = { rotor: '7', tower: '7', رياح: '7' };
  await button(older, 'Start').click();
  await rate(older, keys, 0, 1);
  const newer = await openInBrowser(older.context(), packet);
  await button(newer, 'Resume').click();
  await rate(newer, keys, 1, 3);
  const file = await saveRatings(older, join(app.scratchDir, 'a.json'));
  expect(JSON.parse(await readFile(file, 'utf8')).answers).toHaveLength(3);
  await expect(older.getByText('Check that it is in your downloads')).toBeVisible();
  await expect(older.getByText('Saved as')).toBeHidden();
});

test('a double tap rates one term', async ({ app, visit }) => {
  const [packet] = await packetsOf(app);
  const tab = await visit(packet, { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await button(tab, 'Start').tap();
  const { x, y } = await button(tab, '7').boundingBox();
  const touch = await tab.context().newCDPSession(tab);
  const start = Date.now() / 1000 + 1;
  async function tapAt(seconds) {
    const timestamp = start + seconds;
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 20, y: y + 20 }],
      timestamp,
    });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.02 });
  }
  await tapAt(0);
  await expect(tab.getByText('1 of 3 rated')).toBeVisible();
  for (const seconds of [0.22, 0.4, 1.5]) await tapAt(seconds);
  await expect(tab.getByText('2 of 3 rated')).toBeVisible();
});

test('an Arabic packet is mirrored, brings its font, and suits a phone', async ({ app, visit }) => {
  const [packet] = await packetsOf(app, 'A', 'العربية');
  const tab = await visit(packet, { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await expect(tab.getByText('لمعجم موضوعه «Wind»')).toBeVisible();
  await button(tab, 'بدء التقييم').tap();
  const boxes = await Promise.all(['0', '5', '10'].map((name) => button(tab, name).boundingBox()));
  expect(boxes[0].x).toBeGreaterThan(boxes[1].x);
  for (const { width, height } of boxes) expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  await expect(button(tab, '10')).toBeInViewport({ ratio: 1 });
  expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const loaded = () => [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family);
  expect(await tab.evaluate(loaded)).toContainEqual(expect.stringContaining('Noto Sans Arabic'));

  await tab.setViewportSize({ width: 640, height: 300 });
  for (const part of [tab.getByRole('heading', { level: 2 }), button(tab, '0'), button(tab, '10')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await button(tab, '10').tap();
  // The key for 7 on a layout that types Arabic digits.
  await tab.evaluate(() => window.dispatchEvent(new KeyboardEvent('keydown', { key: '٧', code: 'Digit7' })));
  await tab.keyboard.press('ArrowRight');
  await expect(tab.getByRole('button', { pressed: true })).toHaveText('7');
  await expectAccessible(tab);
});

test('a packet says when it cannot keep progress, and how to open it without scripts', async ({ app, visit }) => {
  const [packet] = await packetsOf(app);
  const refuseStorage = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  const tab = await visit(packet, { before: refuseStorage });
  await expect(tab.getByText('This browser cannot keep your progress')).toBeVisible();
  await button(tab, 'Start').click();
  await tab.keyboard.press('6');
  const file = await saveRatings(tab, join(app.scratchDir, 'a.json'));
  expect(JSON.parse(await readFile(file, 'utf8')).answers).toMatchObject([{ rating: 6 }]);

  const preview = await visit(packet, { javaScriptEnabled: false });
  await expect(preview.getByRole('heading')).toHaveText('Open this file in a browser');
  await expect(preview.locator('meta[http-equiv]')).toHaveAttribute('content', /^default-src 'none';/);
});

test('Lexloom opens a packet without a project, and keeps its progress', async ({ app, page }) => {
  async function open(window) {
    await app.answerOpenDialog(join(import.meta.dirname, '../fixtures/packet-1.html'));
    await button(window, 'Open a packet…').click();
  }
  await open(page);
  await button(page, 'Start').click();
  await page.keyboard.press('4');
  await expect(page.getByRole('article', { name: 'Document' }).locator('mark')).toHaveText('rotor');

  const reopened = await app.relaunch();
  await open(reopened);
  const path = await app.answerSaveDialog('a.json');
  await button(reopened, 'Save ratings file').click();
  await expect(reopened.getByText(`Saved as ${path}`)).toBeVisible();
  expect(JSON.parse(await readFile(path, 'utf8')).answers).toMatchObject([{ term: 'hub', rating: 4 }]);
});

test("a late annotator's packet has the edited instructions, the content notice and no handles", async ({
  app,
  page,
  visit,
}) => {
  await startWith(app, ['@someone saw the rotor at https://example.org/1 today.'], 'rotor');
  await createStudy(page, 'A');
  await button(page, 'Edit the instructions').click();
  await page.getByRole('textbox', { name: 'Instructions' }).fill('Is it a part?');
  await button(page, 'Save').click();
  await button(page, 'Add an annotator').click();
  await page.keyboard.type('B\n');
  await goTo(page, 'Corpus');
  await page.getByLabel('Blur examples until asked').check();
  await page.getByLabel('Wording of the notice').fill('Take care.');
  await goTo(page, 'Rate');

  const [, ofB] = await exportPackets(app);
  expect(await readFile(ofB, 'utf8')).not.toMatch(/@someone|example\.org/);
  const tab = await visit(ofB);
  await expect(tab.getByRole('main')).toContainText(/For B.*Is it a part\?.*Take care\./);
  await button(tab, 'Start').click();
  await expect(tab.getByRole('list', { name: 'Examples' })).toBeHidden();
  await tab.keyboard.press('v');
  await expect(tab.getByRole('list', { name: 'Examples' })).toHaveText('@user saw the rotor at [link] today.');
});
