/** A million simulated posts in the app: time, memory over all its processes, and how long the window is ever held up. */
import { addSeeds, addSource, button, createProject, goTo, suggestions } from '../app/steps';
import { latencies, milliseconds, watchTasks, withApp, type Benchmark } from './harness';
import { largeCorpus } from './large-corpus';
import { timeDecision } from './time-decision';

const benchmark: Benchmark = async (dataDir) => {
  const path = await largeCorpus(dataDir, 1e6);
  return withApp(async (app) => {
    const { page, electron } = app;
    const memory = await electron.evaluateHandle(({ app: own }) => {
      const peak = { kilobytes: 0 };
      setInterval(
        () =>
          (peak.kilobytes = Math.max(
            peak.kilobytes,
            own.getAppMetrics().reduce((sum, each) => sum + each.memory.workingSetSize, 0),
          )),
        100,
      );
      return peak;
    });
    const tasks = await page.evaluateHandle(watchTasks);
    await createProject(page, 'Benchmark');

    const imported = await milliseconds(() => addSource(app, path));
    const first = await milliseconds(async () => {
      await button(page, 'Grow a lexicon').click();
      await addSeeds(page, 'idiot,stupid,moron');
    });
    const decisions: number[] = [];
    for (let i = 0; i < 40; i++) {
      await page.getByText('Why', { exact: true }).waitFor();
      decisions.push(await page.evaluate(timeDecision, i % 3 ? 'a' : 'r'));
    }
    const leader = await suggestions(page).first().innerText();
    const newSeeds = await milliseconds(async () => {
      await addSeeds(page, 'pizza,chicken,cookie,bread,cheese,cake');
      await suggestions(page).first().filter({ hasNotText: leader }).waitFor();
    });
    const longestTask = () => tasks.evaluate((times) => Math.max(0, ...times.splice(0)));
    const longest = await longestTask();
    const graph = await milliseconds(async () => {
      await goTo(page, 'Graph');
      await page.locator('canvas').first().waitFor();
    });
    await goTo(page, 'Lexicon');
    const longestInGraph = await longestTask();
    const megabytes = await memory.evaluate(({ kilobytes }) => Math.round(kilobytes / 1024));
    const reopened = await milliseconds(async () =>
      suggestions(await app.relaunch())
        .first()
        .waitFor({ timeout: 600_000 }),
    );

    return [
      { measure: 'import', value: imported / 1000, unit: 's' },
      { measure: 'from there to the first suggestions', value: first / 1000, unit: 's' },
      { measure: 'peak memory of all processes', value: megabytes, unit: 'MB', atMost: 2000 },
      ...latencies('re-rank', decisions, { p95: 100 }),
      { measure: 'new seeds', value: newSeeds / 1000, unit: 's', atMost: 1 },
      { measure: 'graph', value: graph / 1000, unit: 's' },
      { measure: "the window's longest task over 50 ms", value: longest, unit: 'ms', atMost: 100 },
      { measure: 'the same as the graph opens', value: longestInGraph, unit: 'ms', atMost: 100 },
      { measure: 'quit, start and show suggestions', value: reopened / 1000, unit: 's' },
    ];
  });
};

export default benchmark;
