import { z } from 'zod';
import { contrastCounts } from '../../corpus/contrast';
import { countOf } from '../../corpus/corpus';
import { derive } from '../../corpus/derive';
import { corpusVectors } from '../../vectors/corpus-vectors';
import { generalVectors } from '../../vectors/general-vectors';
import { toWordSpace } from '../../vectors/word-vectors';
import { relevance, similarity } from '../dske/vertex-score';
import { defineMethod, wordTerm } from '../method';

export const defaultMethod = defineMethod({
  id: 'default',
  label: 'Lexloom',
  description: 'Follows the seeds and learns from every decision.',
  options: z.strictObject({}),
  async rank(query) {
    const { corpus } = query;
    const good = [...query.seeds, ...query.accepted];
    const general = await derive(query, ['general-space'], async (own) => toWordSpace(own, await generalVectors(own)));
    const local = await derive(query, ['corpus-space'], async (own) => toWordSpace(own, await corpusVectors(own)));
    const [near, used] = [similarity(general, good), similarity(local, good)];
    const keyness = relevance(corpus, await contrastCounts(query, query.contrasts));
    const scores = near.map((cosine, word) =>
      corpus.words.isContent[word]
        ? cosine + 0.2 * used[word] + 0.02 * Math.log(keyness[word] * countOf(corpus, word))
        : -Infinity,
    );
    return { scores, termAt: (word) => wordTerm(corpus, word) };
  },
});
