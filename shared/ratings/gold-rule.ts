export const AVERAGES = ['mean', 'median', 'corrected-mean'] as const;

/** A term is gold when this average of its ratings is above the threshold. One exactly at it is not. */
export interface GoldRule {
  average: (typeof AVERAGES)[number];
  threshold: number;
}

/** The rule of the DSKE papers. */
export const PAPERS_RULE: GoldRule = { average: 'mean', threshold: 5 };
