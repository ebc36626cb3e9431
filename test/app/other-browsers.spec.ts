import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { writePacketPage } from '#shared/formats/ratings/packet-page';
import { parseRatingsFile } from '#shared/formats/ratings/ratings-file';
import { packetOf } from '#shared/ratings/packet-of';
import { distDir } from '../../build/locations';
import { numbered, studyOf } from '../unit/ratings/studies';
import { OTHER_BROWSERS } from './other-browsers';

const CATEGORIES = { kind: 'categories', unit: 'term', categories: ['ماء', 'هواء'], several: true };
/** The keys of two screens, and the answers that they give. */
const PACKETS = [
  { fields: {}, keys: ['cwet; 10\n7', 't'], answers: [{ rating: 7, comment: 'wet; 10' }, { rating: 10 }] },
  { fields: { question: { kind: 'best-worst' } }, keys: ['31', 'd'], answers: [{ rating: [2, 0] }, { rating: null }] },
  {
    fields: { question: CATEGORIES, language: 'ar' },
    keys: ['21\n', '0'],
    answers: [{ rating: [0, 1] }, { rating: [] }],
  },
];

async function writePacket(path, fields) {
  const part = (name, encoding = 'utf8') => readFile(join(distDir, 'packet', name), encoding);
  const study = studyOf({ names: 'A', items: numbered(4), ...fields });
  const parts = {
    script: await part('packet.js'),
    style: await part('packet.css'),
    latinFont: await part('latin.woff2', 'base64'),
    arabicFont: await part('arabic.woff2', 'base64'),
    notices: '',
  };
  await writeFile(path, await writePacketPage(packetOf(study, study.assignments[0]), parts));
}

/** In the page: presses the button that saves, and holds what it offers for download. */
function holdDownload() {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => (blob.text().then((text) => (window.saved = text)), createObjectURL(blob));
  HTMLAnchorElement.prototype.click = () => undefined;
  document.querySelector('main > header button:last-of-type').click();
}

for (const [name, launch] of Object.entries(OTHER_BROWSERS)) {
  test(`${name} answers a packet of each kind, and a copy of it goes on from there`, async ({}, testInfo) => {
    const browser = await launch();
    try {
      for (const [index, { fields, keys, answers }] of PACKETS.entries()) {
        const [path, copy] = [`${index}.html`, `${index} (1).html`].map((file) => testInfo.outputPath(file));
        await writePacket(path, fields);
        await copyFile(path, copy);
        for (const [done, file] of [path, copy].entries()) {
          const progress = () =>
            browser.run(() => parseInt(/\d+/.exec(document.querySelector('.progress')?.textContent)));
          await browser.open(file);
          await browser.run(() => document.querySelector('.begin button').click());
          await expect.poll(progress).toBe(done);
          await browser.type(keys[done]);
          await expect.poll(progress).toBe(done + 1);
        }
        await browser.open(path);
        await browser.run(holdDownload);
        await expect.poll(() => browser.run(() => window.saved)).toBeTruthy();
        expect(parseRatingsFile(await browser.run(() => window.saved), name).answers).toMatchObject(answers);
      }
    } finally {
      await browser.close();
    }
  });
}
