/**
 * Lexloom's own ranker: a weighted sum of signals, whose weights the seeds choose and the decisions correct.
 * Its parts are in `../ranker/`, and `npm run fit` makes its weights.
 */
import { z } from 'zod';
import { listOption } from '../list-option';
import { defineMethod } from '../method';
import { rankBySignals } from '../ranker/rank';
import { SIGNAL_GROUP_IDS } from '../ranker/signal-groups';
import weights from '../ranker/weights.json';

export const defaultMethod = defineMethod({
  id: 'default',
  label: 'Lexloom',
  description: 'Follows the seeds, suggests phrases too, and learns from every decision.',
  givesChances: true,
  options: z.strictObject({
    without: listOption(z.enum(SIGNAL_GROUP_IDS))
      .default([])
      .meta({ title: 'Signals to leave out', description: 'Neither seeds nor decisions use them. For ablation.' }),
  }),
  rank: (query, { without }) => rankBySignals(query, weights, without),
});
