import { z } from 'zod';
import { rating } from './study';

export const AVERAGES = ['mean', 'median', 'corrected-mean'] as const;

/** A term is gold when this average of its ratings is above the threshold. One exactly at it is not. */
export const goldRule = z.object({ average: z.enum(AVERAGES), threshold: rating });
export type GoldRule = z.infer<typeof goldRule>;

/** The rule of the DSKE papers. */
export const PAPERS_RULE: GoldRule = { average: 'mean', threshold: 5 };
