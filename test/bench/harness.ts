import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { quantile } from 'd3-array';
import { createEngine } from '#shared/engine/engine';
import { distDir } from '../../build/locations';
import { createNodeHost } from '../../electron/host/node-host';
import { fileSources } from '../../electron/library/file-sources';
import { App } from '../app/fixtures';

/** One row of the results. A figure meets its target by staying within `atMost` or reaching `atLeast`. */
export interface Figure {
  measure: string;
  value: number;
  unit?: string;
  atMost?: number;
  atLeast?: number;
  /** For a whole job: the peak memory of all its processes, and in the app the window's longest task in milliseconds. */
  megabytes?: number;
  mostMegabytes?: number;
  longestTask?: number;
}

/** What a `*.bench.ts` file exports by default. */
export type Benchmark = (dataDir: string) => Promise<Figure[]>;

/** The median, 95th percentile and worst of some times in milliseconds, with targets for the last two. */
export function latencies(measure: string, times: number[], targets: { p95?: number; worst?: number }): Figure[] {
  return [
    { measure: `${measure}, median of ${times.length}`, value: quantile(times, 0.5), unit: 'ms' },
    { measure: `${measure}, 95th percentile`, value: quantile(times, 0.95), unit: 'ms', atMost: targets.p95 },
    { measure: `${measure}, worst`, value: quantile(times, 1), unit: 'ms', atMost: targets.worst },
  ];
}

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A task of the data folder's `lexicon/`, with whole paths. */
export async function lexiconTask(dataDir: string, name: string) {
  const path = (file: string) => join(dataDir, 'lexicon', file);
  const { corpus, contrast, gold, seedSets } = JSON.parse(await readFile(path(`${name}.task.json`), 'utf8'));
  return { corpus: path(corpus), contrasts: contrast.map(path), gold: path(gold), seedSets };
}

/** Runs `work` on the engine, without a cache. `corpusOf` turns paths into what calls take as a corpus. */
export async function withEngine<Result>(work: (engine) => Promise<Result>): Promise<Result> {
  const files = fileSources({});
  const host = createNodeHost({ readSource: files.readSource, distDir });
  const corpusOf = async (...paths: string[]) => ({ sources: [await files.addSource(paths)] });
  try {
    return await work({ host, call: createEngine(host), corpusOf });
  } finally {
    await host.close();
  }
}

/** Runs `work` on the real app, with a fresh data folder. */
export async function withApp<Result>(work: (app: App) => Promise<Result>): Promise<Result> {
  const app = new App(await mkdtemp(join(tmpdir(), 'lexloom-bench-')));
  (await app.launch()).setDefaultTimeout(180_000);
  try {
    return await work(app);
  } finally {
    await app.electron.close();
    await rm(app.scratchDir, { recursive: true });
  }
}

/** Runs in the page. The browser reports only tasks of 50 ms or more. */
export function watchTasks() {
  const times: number[] = [];
  new PerformanceObserver((list) => times.push(...list.getEntries().map((task) => task.duration))).observe({
    type: 'longtask',
  });
  return times;
}
