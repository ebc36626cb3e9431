/** The mean cosine to the seeds in the bundled GloVe vectors, mean-centred, or in the user's own. */
import { UserError } from '../../user-error';
import { gloveSpace } from '../../vectors/spaces';
import { hasVector } from '../../vectors/word-vectors';
import { defineBaseline } from '../baselines/baseline';
import { similarity } from '../dske/vertex-score';

export const glove = defineBaseline({
  id: 'glove',
  label: 'GloVe neighbours',
  description: "The corpus's words that lie nearest the seeds in general vectors.",
  citation: 'Pennington, Socher and Manning 2014',
  async score(query) {
    const space = await gloveSpace(query);
    if (!query.seeds.some(({ words }) => words.some((word) => hasVector(space, word)))) {
      throw new UserError(
        'No seed has a general vector. The bundled ones are English; for another language, load your own.',
      );
    }
    return similarity(space, query.seeds).map((cosine, word) => (hasVector(space, word) ? cosine : -Infinity));
  },
});
