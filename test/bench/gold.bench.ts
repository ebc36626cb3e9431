/** The Gold screen: aggregating a small and a large table, and how long each step holds up the window. */
import { join } from 'node:path';
import { range } from 'd3-array';
import { seededRandom } from '#shared/random';
import { button, createProject, goTo } from '../app/steps';
import { measureJob } from './app-job';
import { watchTasks, withApp, type Benchmark } from './harness';

const ANNOTATORS = 10;

function simulatedRatings(terms: number): string {
  const random = seededRandom(1);
  const rows = range(terms).map((term) => {
    const truth = 6 * random();
    return [`term ${term}`, ...range(ANNOTATORS).map(() => Math.round(truth + 4 * random()))].join();
  });
  return [['term', ...range(ANNOTATORS).map((i) => `Annotator ${i + 1}`)].join(), ...rows].join('\n');
}

/** From choosing the file to the gold set. */
const aggregating = (name: string, pathIn: (app) => Promise<string>) =>
  withApp(async (app) => {
    const { page } = app;
    await createProject(page, 'Benchmark');
    await goTo(page, 'Gold');
    await app.answerOpenDialog(await pathIn(app));
    return measureJob(app, `import and aggregate ${name}`, async () => {
      await button(page, 'Import ratings…').click();
      await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
      await page.getByText('in the gold set').waitFor();
    });
  });

const longestTasks = () =>
  withApp(async (app) => {
    const { page } = app;
    await createProject(page, 'Benchmark');
    await goTo(page, 'Gold');
    await app.answerOpenDialog(await app.writeFile('ratings.csv', simulatedRatings(5000)));
    const tasks = await page.evaluateHandle(watchTasks);
    const press = (name: string) => page.locator('button', { hasText: name }).first().click();
    const steps = {
      async import() {
        await press('Import ratings');
        await page.locator('button[type=submit]').click();
      },
      'change the rule': () => page.getByLabel('Average').selectOption('corrected-mean'),
      async 'open each view'() {
        for (const view of ['Agreement', 'Terms', 'Adjudicate']) await press(view);
      },
      async adjudicate() {
        await page.keyboard.type('gA reason\n');
        await button(page, 'Decided 1').waitFor();
      },
      async 'preview and exclude'() {
        for (const name of ['Annotators', 'Exclude…']) await press(name);
        await button(page, 'Exclude').click();
      },
      async 'plan a round'() {
        for (const name of ['Next round', 'Cancel']) await press(name);
      },
      async freeze() {
        await press('Freeze…');
        await button(page, 'Freeze').click();
        await page.getByText('the same terms now').waitFor();
      },
    };
    const figures = [];
    for (const [name, step] of Object.entries(steps)) {
      await step();
      await page.locator('button:enabled', { hasText: 'Freeze…' }).waitFor();
      const value = await tasks.evaluate((times) => Math.max(0, ...times.splice(0)));
      figures.push({
        measure: `${name}: longest task over 50 ms`,
        value,
        unit: 'ms',
        atMost: 100,
      });
    }
    return figures;
  });

const benchmark: Benchmark = async (dataDir) => [
  await aggregating('wordsim-set1', async () => join(dataDir, 'ratings', 'wordsim-set1.csv')),
  // The most that a study takes.
  await aggregating('200,000 simulated ratings', (app) => app.writeFile('ratings.csv', simulatedRatings(20_000))),
  ...(await longestTasks()),
];

export default benchmark;
