/** Training the default keyphrase method in the app, and then comparing the model with every method. */
import { join } from 'node:path';
import { addSource, button, createProject, goTo } from '../app/steps';
import { measureJob } from './app-job';
import { withApp, type Benchmark } from './harness';

const benchmark: Benchmark = async (dataDir) => {
  const figures = [];
  for (const set of ['inspec-valid', 'nus-valid']) {
    await withApp(async (app) => {
      const { page } = app;
      await createProject(page, 'Benchmark');
      await addSource(app, join(dataDir, 'keyphrases', `${set}.jsonl`));
      await goTo(page, 'Keyphrases');
      await button(page, 'Train').click();
      await page.locator('button[type=submit]:enabled').waitFor();
      const training = await measureJob(app, `${set}: train`, async () => {
        await page.locator('button[type=submit]').click();
        await page.getByText('held-out documents').waitFor();
      });
      await goTo(page, 'Compare');
      await button(page.getByRole('main'), 'Keyphrases').click();
      const comparing = await measureJob(app, `${set}: compare`, async () => {
        await page.locator('button[type=submit]').click();
        await page.locator('table').first().waitFor();
      });
      figures.push(training, comparing);
    });
  }
  return figures;
};

export default benchmark;
