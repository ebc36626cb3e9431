import type { Layout, LayoutRequest } from '#shared/graph/layout';

/** Lays a graph out on a thread of its own, and hands over each draft. Ends when it has settled, or is aborted. */
export function runLayout(request: LayoutRequest, signal: AbortSignal, show: (layout: Layout) => void): Promise<void> {
  const worker = new Worker(new URL('./layout-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<void>((resolve, reject) => {
    signal.addEventListener('abort', () => {
      resolve();
    });
    worker.addEventListener('error', ({ message }) => {
      reject(new Error(`The layout failed. ${message}`));
    });
    worker.addEventListener('message', ({ data }: MessageEvent<Layout>) => {
      show(data);
      if (data.settled) resolve();
    });
    worker.postMessage(request);
  }).finally(() => {
    worker.terminate();
  });
}
