import type { App } from '../app/fixtures';
import { milliseconds, watchTasks, type Figure } from './harness';

/** Runs in the main process. Samples the resident memory of all the app's processes until it is asked for the peak. */
function watchMemory({ app }) {
  let kilobytes = 0;
  const sample = () => {
    const now = app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize, 0);
    return (kilobytes = Math.max(kilobytes, now));
  };
  const timer = setInterval(sample, 50);
  return () => {
    clearInterval(timer);
    return sample() / 1024;
  };
}

/** How long some work in the app takes, the most memory that the app holds meanwhile, and the window's longest task. */
export async function measureJob(app: App, measure: string, work: () => Promise<unknown>): Promise<Figure> {
  const peak = await app.electron.evaluateHandle(watchMemory);
  const tasks = await app.page.evaluateHandle(watchTasks);
  const value = (await milliseconds(work)) / 1000;
  const megabytes = await peak.evaluate((stop) => stop());
  return { measure, value, unit: 's', megabytes, longestTask: await tasks.evaluate((times) => Math.max(0, ...times)) };
}
