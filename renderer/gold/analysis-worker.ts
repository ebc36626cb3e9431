import { analyse } from '#shared/ratings/gold/analyse';

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof analyse>>) => {
  postMessage(analyse(...data));
});
