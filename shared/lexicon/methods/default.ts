/**
 * Lexloom's own ranker: a weighted sum of signals, whose weights the seeds choose and the decisions correct.
 * Its parts are in `../ranker/`, and `npm run fit` makes its weights.
 */
import { z } from 'zod';
import { defineMethod } from '../method';
import { rankBySignals } from '../ranker/rank';
import experts from '../ranker/weights.json';

export const defaultMethod = defineMethod({
  id: 'default',
  label: 'Lexloom',
  description: 'Follows the seeds, suggests phrases too, and learns from every decision.',
  options: z.strictObject({}),
  rank: (query) => rankBySignals(query, experts),
});
