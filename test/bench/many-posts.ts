/** Very many simulated posts in the app. */
import { addSeeds, addSource, button, createProject, goTo, seedField, suggestions } from '../app/steps';
import { measureJob } from './app-job';
import { latencies, milliseconds, withApp, type Figure } from './harness';
import { largeCorpus } from './large-corpus';
import { timeDecision } from './time-decision';

export async function curateMany(dataDir: string, posts: number): Promise<Figure[]> {
  const path = await largeCorpus(dataDir, posts);
  return withApp(async (app) => {
    const { page } = app;
    page.setDefaultTimeout(900_000);
    await createProject(page, 'Benchmark');
    const imported = await measureJob(app, 'import', () => addSource(app, path));
    const first = await measureJob(app, 'from there to the first suggestions', async () => {
      await button(page, 'Grow a lexicon').click();
      await addSeeds(page, 'idiot,stupid,moron');
    });

    const reranks: number[] = [];
    const decisions = await measureJob(app, '40 decisions', async () => {
      for (let i = 0; i < 40; i++) {
        await page.getByText('Why', { exact: true }).waitFor();
        reranks.push(await page.evaluate(timeDecision, i % 3 ? 'a' : 'r'));
      }
    });
    const leader = await suggestions(page).first().innerText();
    const newSeeds = await measureJob(app, 'new seeds', async () => {
      await seedField(page).fill('pizza,chicken,cookie,bread,cheese,cake');
      await page.keyboard.press('Enter');
      // A locator would look only twice a second.
      await page.waitForFunction(
        (old) => ![old, undefined].includes(document.querySelector('[aria-label=Suggestions] bdi')?.textContent),
        leader,
      );
    });
    const graph = await measureJob(app, 'graph', async () => {
      await goTo(page, 'Graph');
      await page.locator('canvas').first().waitFor();
    });

    await goTo(page, 'Lexicon');
    const reopened = await milliseconds(async () =>
      suggestions(await app.relaunch())
        .first()
        .waitFor({ timeout: 600_000 }),
    );
    return [
      ...[imported, first, decisions],
      ...latencies('re-rank', reranks, { p95: 100 }),
      { ...newSeeds, atMost: 1 },
      graph,
      { measure: 'quit, start and show suggestions', value: reopened / 1000, unit: 's' },
    ];
  });
}
