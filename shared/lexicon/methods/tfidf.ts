/**
 * The tf-idf baseline of the 2021 DSKE paper, which gives no formula for a whole corpus.
 * Chosen here: a word's count times ln(passages / passages that hold it).
 */
import { rowCount, rowLength } from '../../arrays/rows';
import { defineBaseline } from '../baselines/baseline';

export const tfidf = defineBaseline({
  id: 'tfidf',
  label: 'TF-IDF',
  description: 'Common words that are not in most passages, whatever the seeds.',
  ignoresSeeds: true,
  score: (_, { counts, termsOfPassage, passagesOfTerm }) =>
    Float64Array.from(
      counts,
      (count, word) => count * Math.log(rowCount(termsOfPassage) / rowLength(passagesOfTerm, word)),
    ),
});
