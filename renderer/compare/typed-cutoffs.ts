import { comparisonOptions, MAX_CUTOFF } from '#shared/evaluation/options';

const MOST_CUTOFFS = 8;

export const CUTOFF_RULE = `Type up to ${MOST_CUTOFFS} whole numbers from 1 to ${MAX_CUTOFF}, such as 40, 80, 3400.`;

/** Distinct and ascending, or absent if the text breaks the rule. */
export function parseCutoffs(text: string): number[] | undefined {
  // "3,400" could be one number or two.
  if (/\b\d,\d{3}\b/.test(text)) return undefined;
  const typed = text.split(/[\s,;،]+/).filter(Boolean);
  const cutoffs = comparisonOptions.shape.cutoffs.safeParse([...new Set(typed.map(Number))]).data;
  return cutoffs && cutoffs.length <= MOST_CUTOFFS ? cutoffs.sort((a, b) => a - b) : undefined;
}
