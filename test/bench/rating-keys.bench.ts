import { readFile } from 'node:fs/promises';
import { readPacketPage } from '#shared/formats/ratings/packet-page';
import { writeRatingsFile } from '#shared/formats/ratings/ratings-file';
import { latestAnswers } from '#shared/ratings/answers';
import { exportPackets, launchChromium, openInBrowser, pasteStudy } from '../app/packet-steps';
import { addSource, button, createProject, termToRate } from '../app/steps';
import { latencies, lexiconTask, withApp, type Benchmark } from './harness';

const TERMS = 5000;
const PRESSES = 200;

/** Runs in the page: from a key press until the rating is stored and the next term is laid out. */
function timeRating(): Promise<number> {
  return new Promise((resolve) => {
    const term = document.querySelector('[aria-label=Rating] h2');
    const start = performance.now();
    new MutationObserver((_, observer) => {
      observer.disconnect();
      term.getBoundingClientRect();
      resolve(performance.now() - start);
    }).observe(term, { childList: true, characterData: true, subtree: true });
    window.dispatchEvent(new KeyboardEvent('keydown', { key: '7', code: 'Digit7' }));
  });
}

async function timeRatings(page) {
  await termToRate(page).waitFor();
  const times: number[] = [];
  for (let i = 0; i < PRESSES; i++) times.push(await page.evaluate(timeRating));
  return times;
}

/** A ratings file with simulated ratings of the first `count` terms of a packet. */
async function simulate(app, path: string, count: number) {
  const packet = readPacketPage(await readFile(path, 'utf8'), path);
  const answers = latestAnswers(
    Array.from({ length: count }, (_, place) => ({ place, rating: place % 11, time: place })),
  );
  return app.writeFile(`${packet.annotator}.json`, writeRatingsFile(packet, answers));
}

/** The last 200 or so terms of the last of five annotators, when the most is stored. */
const benchmark: Benchmark = (dataDir) =>
  withApp(async (app) => {
    const { page } = app;
    const { corpus } = await lexiconTask(dataDir, 'abuse-25k');
    const words = new Set((await readFile(corpus, 'utf8')).match(/(?<= )[a-z]{4,}(?= )/g));
    await createProject(page, 'Benchmark');
    await addSource(app, corpus);
    await pasteStudy(page, [...words].slice(0, TERMS), 'A, B, C, D, E');
    await button(page, 'Create study').click();
    await page.getByRole('heading', { name: '5,000 terms' }).waitFor();

    const packets = await exportPackets(app);
    const files = await Promise.all(packets.map((path, i) => simulate(app, path, i ? TERMS : TERMS - PRESSES - 1)));
    await app.answerOpenDialog(...files);
    await button(page, 'Merge returned files…').click();
    await button(page, 'Done').click();
    await button(page, 'Resume as A').click();
    const inApp = await timeRatings(page);

    const browser = await launchChromium();
    try {
      const tab = await openInBrowser(browser, packets[0]);
      await tab.locator('[type=file]').setInputFiles(files[0]);
      await button(tab, 'Resume').click();
      return [
        ...latencies('Key to next term in the app, 5,000 terms', inApp, { p95: 50 }),
        ...latencies('Key to next term in a packet, 5,000 terms', await timeRatings(tab), { p95: 50 }),
      ];
    } finally {
      await browser.close();
    }
  });

export default benchmark;
