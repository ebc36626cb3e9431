import type { Interval } from '#shared/ratings/analysis/statistic';

export const showRating = (rating: number): string => String(Number(rating.toFixed(2)));

const figures = new Intl.NumberFormat('en', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: 'negative',
});
export const showFigure = (value: number | null): string => (value === null ? '–' : figures.format(value));

export const showInterval = (interval?: Interval | null): string =>
  interval?.map((end) => end.toFixed(2)).join(' to ') ?? '–';
