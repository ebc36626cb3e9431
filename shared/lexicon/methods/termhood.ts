/**
 * Termhood: Kit and Liu 2008, as equation 15 of the 2021 DSKE paper gives it.
 * Chosen here: equal counts share their lowest rank, an absent word has rank 0, and several contrasts are averaged.
 */
import { mean } from 'd3-array';
import { deriveCached } from '../../corpus/derive';
import { contrastFrequencies, frequenciesIn, orTheLanguage } from '../../terms/contrast';
import { defineBaseline } from '../baselines/baseline';
import { normalisedIndex } from '../dske/stop-word-index';

export const termhood = defineBaseline({
  id: 'termhood',
  label: 'Termhood',
  description: "A word's frequency rank in the corpus less that in the contrast, whatever the seeds.",
  ignoresSeeds: true,
  citation: 'Kit and Liu 2008',
  score: (query) =>
    deriveCached(query, ['termhood', query.contrasts], async (own) => {
      const others = await Promise.all(orTheLanguage(query.contrasts).map((each) => contrastFrequencies(own, each)));
      const [inCorpus, ...inOthers] = [frequenciesIn(own.corpus), ...others].map(({ counts }) =>
        normalisedIndex(counts),
      );
      return Float64Array.from(
        own.corpus.words.keys,
        (key) => inCorpus(key) - (mean(inOthers, (rankOf) => rankOf(key)) ?? 0),
      );
    }),
});
