import { readFile } from 'node:fs/promises';
import { addSeeds, addSource, button, createProject, suggestions } from '../app/steps';
import { latencies, lexiconTask, withApp, type Benchmark } from './harness';
import { timeDecision } from './time-decision';

const DECISIONS = 200;

/** From a key press until the re-ranked queue is in the page, while the next term's evidence loads too. */
const benchmark: Benchmark = (dataDir) =>
  withApp(async (app) => {
    const { page } = app;
    const task = await lexiconTask(dataDir, 'abuse-25k');
    const gold = new Set((await readFile(task.gold, 'utf8')).split('\n'));
    await createProject(page, 'Benchmark');
    await addSource(app, task.corpus);
    for (const contrast of task.contrasts) await addSource(app, contrast, 'Contrast corpora');
    await button(page, 'Grow a lexicon').click();
    await addSeeds(page, task.seedSets[0].join());

    const times: number[] = [];
    for (let i = 0; i < DECISIONS; i++) {
      await page.getByText('Why', { exact: true }).waitFor();
      const term = await suggestions(page).first().innerText();
      times.push(await page.evaluate(timeDecision, gold.has(term.toLowerCase()) ? 'a' : 'r'));
    }
    return latencies('Re-rank in the app on abuse-25k', times, { p95: 50 });
  });

export default benchmark;
