import { METHODS } from '#shared/lexicon/methods';
import { tcLstm } from '#shared/lexicon/methods/tc-lstm';
import { readTerms } from '../../electron/sources/read-terms';
import { addSource, button, createProject, goTo } from '../app/steps';
import { measureJob } from './app-job';
import { lexiconTask, milliseconds, withApp, withEngine, type Benchmark } from './harness';

/** From the files to the report, with nothing cached. */
const inEngine: Benchmark = (dataDir) =>
  withEngine(async ({ call, corpusOf }) => {
    const task = await lexiconTask(dataDir, 'abuse-25k');
    const methods = METHODS.filter((method) => method !== tcLstm).map(({ id }) => id);
    const request = {
      analysis: 'methods',
      corpus: await corpusOf(task.corpus),
      contrasts: await Promise.all(task.contrasts.map((path) => corpusOf(path))),
      seeds: task.seedSets[0],
      gold: await readTerms(task.gold),
      methods,
    };
    const before = process.cpuUsage();
    const elapsed = await milliseconds(async () => {
      const { notes } = await call('compare', request);
      if (notes.length > 0) throw new Error(notes.join(' '));
    });
    const { user, system } = process.cpuUsage(before);
    const measure = `Comparing ${methods.length} methods on abuse-25k`;
    return [
      { measure, value: elapsed / 1000, unit: 's', atMost: 15 },
      { measure: `${measure}, CPU time of all threads`, value: (user + system) / 1e6, unit: 's' },
    ];
  });

/** From pressing Compare to the table of methods, and from there to the end of the other analyses. */
const inApp = (dataDir: string, name: string) =>
  withApp(async (app) => {
    const { page } = app;
    const { corpus, contrasts, gold, seedSets } = await lexiconTask(dataDir, name);
    await createProject(page, 'Benchmark');
    await addSource(app, corpus);
    for (const contrast of contrasts) await addSource(app, contrast, 'Contrast');
    await goTo(page, 'Compare');
    await app.answerOpenDialog(gold);
    await button(page, 'Import a gold list…').click();
    await page.getByLabel('Seeds').fill(seedSets[0].join());
    const methods = await measureJob(app, `${name} in the app: methods`, async () => {
      await page.locator('button[type=submit]').click();
      await page.locator('table').first().waitFor();
    });
    const others = await measureJob(app, `${name} in the app: the other analyses`, () =>
      page.locator('button', { hasText: 'Cancel' }).waitFor({ state: 'hidden' }),
    );
    return [methods, others];
  });

const benchmark: Benchmark = async (dataDir) => [
  ...(await inEngine(dataDir)),
  ...(await inApp(dataDir, 'abuse-1k')),
  ...(await inApp(dataDir, 'abuse-25k')),
];

export default benchmark;
