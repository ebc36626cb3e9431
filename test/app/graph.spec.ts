import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures';
import {
  addSeeds,
  button,
  choose,
  createProject,
  expectAccessible,
  exported,
  goTo,
  importCorpus,
  startWith,
} from './steps';

const terms = (page) => page.getByRole('listbox', { name: 'Terms' }).getByRole('option');
const selection = (page) => page.getByRole('region', { name: 'Selection' });
const legend = (page) => page.getByRole('list', { name: 'Legend' }).getByRole('button');
const stage = (page) => page.getByRole('img', { name: /^Graph of/ });
const colourBy = (page, label) => page.getByRole('combobox', { name: 'Colour' }).selectOption(label);
const settled = (page) =>
  expect(page.locator('[aria-busy=false] [aria-label=Legend]')).toBeVisible({ timeout: 30_000 });

async function openGraph(app) {
  await createProject(app.page, 'Wind');
  await importCorpus(app);
  await addSeeds(app.page, 'turbine, soup');
  await goTo(app.page, 'Graph');
  await settled(app.page);
}

async function find(page, term) {
  await page.getByRole('searchbox').fill(term);
  await page.keyboard.press('Enter');
  await expect(selection(page).getByRole('heading')).toHaveText(term);
}

/** Notes what is drawn above the graph: the latest selection ring, and each label. */
const watchCanvas = (page) =>
  page.evaluate(() => {
    const pen = CanvasRenderingContext2D.prototype;
    const { arc, fillText } = pen;
    window.labels = {};
    pen.arc = function (x, y, ...rest) {
      window.ring = { x, y };
      arc.call(this, x, y, ...rest);
    };
    pen.fillText = function (text, ...rest) {
      window.labels[text] = { direction: this.direction, faded: this.globalAlpha < 1 };
      fillText.call(this, text, ...rest);
    };
  });

/** Where a term is in the window. Leaves nothing selected. */
async function placeOf(page, term) {
  await stage(page).waitFor();
  await find(page, term);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  const ring = await page.evaluate(() => window.ring);
  const corner = await stage(page).boundingBox();
  await page.keyboard.press('Escape');
  return [corner.x + ring.x, corner.y + ring.y];
}

test('an empty graph says what it needs', async ({ app, page }) => {
  await createProject(page, 'Wind');
  await goTo(page, 'Graph');
  await button(page, 'Go to Corpus').click();
  await importCorpus(app);
  await goTo(page, 'Graph');
  await expect(page.getByText('Start with a few seeds')).toBeVisible();
});

test('a term and a whole community are decided by keyboard, and the lexicon follows', async ({ app, page }) => {
  await openGraph(app);
  await expectAccessible(page);
  await find(page, 'rotor');
  await page.keyboard.press('r');
  await expect(selection(page)).toContainText('Rejected · 18 uses');
  await expectAccessible(page);

  await find(page, 'soup');
  await page.keyboard.press('c');
  await expect(selection(page)).toContainText('bread');
  await expect(selection(page)).not.toContainText('gearbox');
  const undecided = parseInt(await selection(page).getByText('undecided').innerText());
  await page.keyboard.press('a');
  await colourBy(page, 'Status');
  await expect(legend(page).filter({ hasText: 'Accepted' })).toHaveText(`Accepted${undecided}`);
  await expect(legend(page).filter({ hasText: 'Seed' })).toHaveText('Seed2');

  await goTo(page, 'Lexicon');
  expect(await exported(app, 'Lexicon as CSV')).toContain('bread');
  await goTo(page, 'Graph');
  await settled(page);
  await page.getByRole('searchbox').fill('rotor');
  await expect(page.getByText('No term in the graph matches.')).toBeVisible();
  await page.getByRole('searchbox').blur();
  await page.keyboard.press('u');
  await expect(legend(page).filter({ hasText: 'Accepted' })).toHaveCount(0);
  await expect(button(page, 'New suggestions')).toBeVisible();
});

test('the mouse lights up neighbours, selects nodes and opens edges', async ({ app, page }) => {
  await watchCanvas(page);
  await startWith(
    app,
    ['The rotor and the blade.', 'A blade of a rotor.', 'The soup and the salt.', 'Salt is in the soup.'],
    'rotor',
  );
  await goTo(page, 'Graph');
  await settled(page);
  const rotor = await placeOf(page, 'rotor');
  const blade = await placeOf(page, 'blade');

  await page.mouse.move(...rotor);
  await expect.poll(() => page.evaluate(() => [labels.blade.faded, labels.soup.faded])).toEqual([false, true]);
  await page.mouse.click(...rotor);
  await expect(selection(page).getByRole('heading')).toHaveText('rotor');

  // Two clicks within 300 ms are a double click, wherever they fall.
  await page.mouse.click((rotor[0] + blade[0]) / 2, (rotor[1] + blade[1]) / 2, { delay: 400 });
  await expect(page.getByRole('list', { name: 'Sentences' }).locator('mark')).toHaveText([
    'rotor',
    'blade',
    'blade',
    'rotor',
  ]);
  await expectAccessible(page);
  await button(page, 'A blade of a rotor.').click();
  await expect(page.getByRole('dialog')).toContainText('A blade of a rotor.');
  await page.keyboard.press('Escape');

  const { x, y, width, height } = await stage(page).boundingBox();
  await page.keyboard.down('Shift');
  await page.mouse.move(x + 2, y + 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 2, y + height - 2, { steps: 5 });
  await page.mouse.up();
  await page.keyboard.up('Shift');
  await expect(selection(page).getByRole('heading')).toHaveText('4 terms');
  await button(page, 'Reject').click();
  await expect(terms(page).getByRole('img', { name: 'Rejected' })).toHaveCount(3);
});

test('the sliders, the kind of edge and expanding change the graph', async ({ app, page }) => {
  await openGraph(app);
  await page.getByRole('slider', { name: 'Nodes' }).press('Home');
  await expect(stage(page)).toHaveAccessibleName(/Graph of 10 terms/);
  await page.getByRole('combobox', { name: 'Edges' }).selectOption('Similarity');
  await settled(page);
  await page.getByRole('slider', { name: 'Least strength' }).press('End');
  await expect(stage(page)).toHaveAccessibleName('Graph of 10 terms and 0 edges');
  await find(page, 'soup');
  await page.keyboard.press('e');
  await expect(selection(page).getByRole('heading')).toHaveText(/^\d terms$/);
  const added = parseInt(await selection(page).getByRole('heading').innerText()) - 1;
  await expect(stage(page)).toHaveAccessibleName(new RegExp(`Graph of ${10 + added} terms`));
});

test('nodes are coloured by category, which is exported too', async ({ app, page }) => {
  await openGraph(app);
  await goTo(page, 'Lexicon');
  await button(page, 'Add terms').click();
  await page.getByRole('textbox', { name: 'Terms', exact: true }).fill('rotor, blade');
  await page.getByLabel('Category (optional)').fill('Parts');
  await button(page, 'Add 2 terms').click();
  await goTo(page, 'Graph');
  await colourBy(page, 'Category');
  await expect(legend(page)).toHaveText([/No category/, 'Parts2']);
  await legend(page).last().click();
  await expect(terms(page).and(page.getByRole('option', { selected: true }))).toHaveText(['blade', 'rotor']);
  expect(await exported(app, 'Graph as GraphML')).toContain('<data key="category">Parts</data>');
});

test('Arabic labels are drawn whole, and the exports hold the graph', async ({ app, page }) => {
  await watchCanvas(page);
  await startWith(app, ['ارتفع سعر النفط في السوق', 'انخفض سعر النفط هذا العام', 'فاز الفريق في المباراة'], 'النفط');
  await goTo(page, 'Graph');
  await settled(page);
  await expect.poll(() => page.evaluate(() => labels['النفط']?.direction)).toBe('rtl');
  const count = parseInt((await stage(page).getAttribute('aria-label')).replace('Graph of', ''));

  for (const format of ['GEXF', 'GraphML']) {
    const xml = await exported(app, `Graph as ${format}`);
    expect(xml).toContain('النفط');
    const parsed = (text) => new DOMParser().parseFromString(text, 'text/xml').querySelectorAll('graph node').length;
    expect(await page.evaluate(parsed, xml)).toBe(count);
  }

  const path = await app.answerSaveDialog('graph.png');
  await choose(page, 'Export', 'Picture as PNG');
  await expect(page.getByText(`Saved ${path}`)).toBeVisible();
  // Only nodes and edges have a hue, so colour left of the legend shows that the WebGL layer is there.
  const coloured = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width - 240, image.height);
      return data.filter((red, i) => i % 4 === 0 && Math.abs(red - data[i + 2]) > 80).length;
    },
    [...(await readFile(path))],
  );
  expect(coloured).toBeGreaterThan(100);
});

test('without WebGL the screen says so, and lists neighbours', async ({ app }) => {
  const page = await app.relaunch(['--disable-gpu', '--disable-software-rasterizer']);
  await openGraph(app);
  await expect(page.getByText('offers no WebGL 2')).toBeVisible();
  await expectAccessible(page);
  const line = page.getByRole('list', { name: 'Terms and their neighbours' }).getByRole('listitem').first();
  await line.getByRole('button').nth(1).click();
  await expect(page.getByRole('list', { name: 'Sentences' }).getByRole('listitem').first()).toContainText('turbine');
  await terms(page).nth(3).click();
  await button(page, 'Accept').click();
  await expect(selection(page)).toContainText('Accepted');
});

test('accepting a term takes its disguised spellings', async ({ app, page }) => {
  const texts = ['The rotor and the tower', 'A tower, a rotor, a hub', 'The soup and the bread', 'Bread or soup'];
  await startWith(app, [...texts, 'My t0wer'], 'rotor');
  await goTo(page, 'Graph');
  await settled(page);
  await find(page, 'tower');
  await page.keyboard.press('a');
  await goTo(page, 'Lexicon');
  const { terms: accepted } = JSON.parse(await exported(app, 'Lexicon as JSON'));
  expect(accepted).toContainEqual(expect.objectContaining({ term: 'tower', variants: ['t0wer'], forms: 'all' }));
});
