import type { App } from '../app/fixtures';
import { milliseconds, watchTasks, type Figure } from './harness';

/** Runs in the main process. Samples the resident memory of all the app's processes until it is stopped. */
function watchMemory({ app }) {
  const watch = {
    kilobytes: 0,
    timer: setInterval(() => watch.sample(), 100),
    sample() {
      const now = app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize, 0);
      watch.kilobytes = Math.max(watch.kilobytes, now);
    },
    stop() {
      clearInterval(watch.timer);
      watch.sample();
      return watch.kilobytes / 1024;
    },
  };
  return watch;
}

/** How long some work in the app takes, the most memory that the app holds meanwhile, and the window's longest task. */
export async function measureJob(app: App, measure: string, work: () => Promise<unknown>): Promise<Figure> {
  const memory = await app.electron.evaluateHandle(watchMemory);
  const tasks = await app.page.evaluateHandle(watchTasks);
  const value = (await milliseconds(work)) / 1000;
  const megabytes = await memory.evaluate((watch) => watch.stop());
  return { measure, value, unit: 's', megabytes, longestTask: await tasks.evaluate((times) => Math.max(0, ...times)) };
}
