export type Interval = [low: number, high: number];

/** A number, or the reason why these ratings do not define it. */
export type Statistic = { value: number; interval?: Interval } | { value: null; reason: string };

export type ExplainedStatistic = Statistic & { label: string; meaning: string };

export const NO_OVERLAP: Statistic = { value: null, reason: 'No term has been rated by two annotators.' };
export const NO_VARIATION: Statistic = {
  value: null,
  reason: 'All ratings are the same, so agreement cannot be told from chance.',
};

/** A sum of squares below this is rounding error. */
export const NEGLIGIBLE = 1e-9;
