/** The Keyphrases screen: the first list, and moving from one document to the next. */
import { join } from 'node:path';
import { addSource, button, createProject, goTo } from '../app/steps';
import { measureJob } from './app-job';
import { latencies, withApp, type Benchmark } from './harness';

const MOVES = 30;
const READING_MILLISECONDS = 300;

/** Runs in the page: from a click on the button to the frame that shows other phrases. */
async function timeMove(next) {
  const list = '[aria-label=Phrases]';
  const before = document.querySelector(list).textContent;
  const start = performance.now();
  next.click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(`${list} [role=option]`) || document.querySelector(list).textContent === before);
  return performance.now() - start;
}

const benchmark: Benchmark = async (dataDir) => {
  const figures = [];
  for (const set of ['inspec-valid', 'nus-valid', 'arabic-wiki-valid']) {
    await withApp(async (app) => {
      const { page } = app;
      await createProject(page, 'Benchmark');
      await addSource(app, join(dataDir, 'keyphrases', `${set}.jsonl`));
      const first = await measureJob(app, `${set}: the first list`, async () => {
        await goTo(page, 'Keyphrases');
        await page.getByRole('listbox', { name: 'Phrases' }).getByRole('option').first().waitFor();
      });
      const moves = [];
      for (let i = 0; i < MOVES; i++) {
        await page.waitForTimeout(READING_MILLISECONDS);
        moves.push(await button(page, 'Next document (→)').evaluate(timeMove));
      }
      figures.push(first, ...latencies(`${set}: next document`, moves, { p95: 100 }));
    });
  }
  return figures;
};

export default benchmark;
