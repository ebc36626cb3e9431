/**
 * Sarna and Bhatia's probabilistic approach, from its description in the 2021 DSKE paper: edges from each seed to the
 * words that occur with it, pruned by a chi-square test. The words still joined to a seed are the result, so the list may be short.
 * Chosen here: the test is at 5% on passages and keeps only attraction, and words are ordered by their highest p(word | seed).
 */
import { row, rowCount, rowLength } from '../../arrays/rows';
import { passagesHolding } from '../../corpus/indexing/passages';
import { defineBaseline } from '../baselines/baseline';

const CRITICAL_CHI_SQUARE = 3.841;

export const sarna = defineBaseline({
  id: 'sarna',
  label: 'Sarna and Bhatia',
  description: 'The words that occur with a seed more than chance would have it.',
  citation: 'Sarna and Bhatia 2016',
  score({ corpus, seeds }, { counts, termsOfPassage, passagesOfTerm }) {
    const scores = new Float64Array(counts.length).fill(-Infinity);
    const all = rowCount(termsOfPassage);
    for (const { places } of seeds) {
      const passages = passagesHolding(corpus, places);
      const shared = new Uint32Array(counts.length);
      for (const passage of passages) for (const word of row(termsOfPassage, passage)) shared[word]++;
      shared.forEach((both, word) => {
        const withSeed = passages.size;
        const withWord = rowLength(passagesOfTerm, word);
        const excess = both * all - withSeed * withWord;
        const chiSquare = (all * excess ** 2) / (withSeed * withWord * (all - withSeed) * (all - withWord));
        if (excess > 0 && chiSquare >= CRITICAL_CHI_SQUARE) scores[word] = Math.max(scores[word], both / withSeed);
      });
    }
    return scores;
  },
});
