import type { AggregateOptions } from '#shared/ratings/analysis/aggregate';
import type { RatingTable } from '#shared/ratings/analysis/rating-table';
import type { Analysis } from '#shared/ratings/gold/analyse';

/** Analyses ratings on a thread of its own, so that the window never waits for a bootstrap. */
export function runAnalysis(table: RatingTable, options: AggregateOptions, signal?: AbortSignal): Promise<Analysis> {
  const worker = new Worker(new URL('./analysis-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Analysis>((resolve, reject) => {
    signal?.addEventListener('abort', () => {
      reject(new DOMException('The analysis was cancelled.', 'AbortError'));
    });
    worker.onerror = ({ message }) => {
      reject(new Error(`The ratings could not be analysed. ${message}`));
    };
    worker.onmessage = ({ data }: MessageEvent<Analysis>) => {
      resolve(data);
    };
    worker.postMessage([table, options]);
  }).finally(() => {
    worker.terminate();
  });
}
