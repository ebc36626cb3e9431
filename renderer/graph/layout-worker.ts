import { layOut, type LayoutRequest } from '#shared/graph/layout';

addEventListener('message', ({ data }: MessageEvent<LayoutRequest>) => {
  for (const layout of layOut(data)) postMessage(layout);
});
