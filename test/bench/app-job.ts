import type { App } from '../app/fixtures';
import { milliseconds, watchTasks, type Figure } from './harness';

/** Runs in the main process: samples the resident memory of all the app's processes. */
function watchMemory({ app }) {
  const peak = { kilobytes: 0 };
  setInterval(() => {
    const now = app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize, 0);
    peak.kilobytes = Math.max(peak.kilobytes, now);
  }, 50);
  return peak;
}

/** How long some work in the app takes, the most memory that the app holds meanwhile, and the window's longest task. */
export async function measureJob(app: App, measure: string, work: () => Promise<unknown>): Promise<Figure[]> {
  const memory = await app.electron.evaluateHandle(watchMemory);
  const tasks = await app.page.evaluateHandle(watchTasks);
  const elapsed = await milliseconds(work);
  const megabytes = await memory.evaluate(({ kilobytes }) => Math.round(kilobytes / 1024));
  const longest = await tasks.evaluate((times) => Math.max(0, ...times));
  return [
    { measure, value: elapsed / 1000, unit: 's' },
    { measure: `${measure}: peak memory of all processes`, value: megabytes, unit: 'MB', atMost: 2000 },
    { measure: `${measure}: longest task over 50 ms`, value: longest, unit: 'ms', atMost: 100 },
  ];
}
