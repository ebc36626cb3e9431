import type { Interval } from '#shared/ratings/analysis/statistic';

export const showRating = (rating: number): string => String(Number(rating.toFixed(2)));

export const showInterval = (interval?: Interval | null): string =>
  interval?.map((end) => end.toFixed(2)).join(' to ') ?? '–';
