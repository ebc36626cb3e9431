/**
 * Term domain specificity: Park et al. 2008, as equation 14 of the 2021 DSKE paper gives it. That is DSKE's own
 * equation 4, so half a count is added to the contrast here too, and several contrasts are averaged.
 */
import { contrastCounts } from '../../terms/contrast';
import { defineBaseline } from '../baselines/baseline';
import { relevance } from '../dske/vertex-score';

export const tds = defineBaseline({
  id: 'tds',
  label: 'Domain specificity',
  description: 'How many times likelier a word is in the corpus than in the contrast, whatever the seeds.',
  ignoresSeeds: true,
  citation: 'Park et al. 2008',
  score: async (query) => relevance(query.corpus, await contrastCounts(query, query.contrasts)),
});
