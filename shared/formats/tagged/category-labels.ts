/** Other tools want a label on everything. A term without a category gets this one, which reading takes off. */
export const NO_CATEGORY = 'TERM';

export const labelsOf = (categories: readonly string[]): readonly string[] =>
  categories.length > 0 ? categories : [NO_CATEGORY];

export const categoryLabelsOf = (labels: string[]): string[] => labels.filter((label) => label !== NO_CATEGORY);

/** For formats whose fields end at a space. */
export const asOneWord = (label: string): string => label.replace(/[^\p{L}\p{M}\p{N}-]+/gu, '_');
