import type { Treatment } from '#shared/ratings/analysis/aggregate';

/** What the button says that leads to each treatment. */
export const TREATMENT_ACTIONS: Record<Treatment, string> = {
  counted: 'Restore',
  reversed: 'Reverse',
  excluded: 'Exclude',
};
