/** The embedding baseline of the 2021 DSKE paper: its equation 1 alone, on skip-gram vectors. */
import { defineBaseline } from '../baselines/baseline';
import { dskeEmbeddingsOf } from '../dske/rank';
import { similarity } from '../dske/vertex-score';

export const embedding = defineBaseline({
  id: 'embedding',
  label: 'Word2vec neighbours',
  description: 'The mean cosine to the seeds, in vectors trained on the corpus.',
  citation: 'Mikolov et al. 2013',
  score: async (query) =>
    similarity(await dskeEmbeddingsOf(query, { architecture: 'skip-gram', seed: 1 }), query.seeds),
});
