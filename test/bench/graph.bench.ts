import { addSeeds, addSource, button, createProject, goTo } from '../app/steps';
import { lexiconTask, milliseconds, withApp, type Benchmark, type Figure } from './harness';

/** From moving the slider to its end until 2,000 nodes have been drawn, and until their layout has settled. */
const benchmark: Benchmark = (dataDir) =>
  withApp(async (app) => {
    const { page } = app;
    const task = await lexiconTask(dataDir, 'abuse-25k');
    await createProject(page, 'Benchmark');
    await addSource(app, task.corpus);
    await button(page, 'Grow a lexicon').click();
    await addSeeds(page, task.seedSets[0].join());
    await goTo(page, 'Graph');

    const slider = page.getByRole('slider', { name: 'Nodes' });
    const shown = async (selector: string) => {
      await page.waitForFunction((wanted) => document.querySelector(wanted), selector);
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    };
    const figures: Figure[] = [];
    for (const relation of ['co-occurrence', 'similarity']) {
      await slider.press('Home');
      await page.getByRole('combobox', { name: 'Edges' }).selectOption(relation);
      await shown('[aria-busy=false] [aria-label^="Graph of 10 terms"]');
      await slider.focus();
      const appeared = await milliseconds(async () => {
        await page.keyboard.press('End');
        await shown('[aria-label^="Graph of 2,000 terms"]');
      });
      const settled = appeared + (await milliseconds(() => shown('[aria-busy=false] [role=img]')));
      figures.push(
        { measure: `2,000 nodes by ${relation} appear`, value: appeared, unit: 'ms', atMost: 2000 },
        { measure: `2,000 nodes by ${relation} have settled`, value: settled, unit: 'ms' },
      );
    }
    return figures;
  });

export default benchmark;
