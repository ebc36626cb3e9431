/** How long the Gold screen holds up the window on a large study. The ratings are simulated. */
import { range } from 'd3-array';
import { seededRandom } from '#shared/random';
import { button, createProject, goTo } from '../app/steps';
import { watchTasks, withApp, type Benchmark } from './harness';

const [TERMS, ANNOTATORS] = [5000, 10];

function ratings(): string {
  const random = seededRandom(1);
  const rows = range(TERMS).map((term) => {
    const truth = 6 * random();
    return [`term ${term}`, ...range(ANNOTATORS).map(() => Math.round(truth + 4 * random()))].join();
  });
  return [['term', ...range(ANNOTATORS).map((i) => `Annotator ${i + 1}`)].join(), ...rows].join('\n');
}

const benchmark: Benchmark = () =>
  withApp(async (app) => {
    const { page } = app;
    await createProject(page, 'Benchmark');
    await goTo(page, 'Gold');
    await app.answerOpenDialog(await app.writeFile('ratings.csv', ratings()));
    const tasks = await page.evaluateHandle(watchTasks);
    const press = (name: string) => page.locator('button', { hasText: name }).first().click();
    const steps = {
      import: () => press('Import ratings'),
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
        atMost: name === 'import' ? undefined : 100,
      });
    }
    return figures;
  });

export default benchmark;
