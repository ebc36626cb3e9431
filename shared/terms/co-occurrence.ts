import { row, rowCount, RowsBuilder, sumOverRows, transpose, type Rows } from '../arrays/rows';
import type { CorpusIndex } from '../corpus/corpus-index';
import { inTurns, type Job } from '../job';

/**
 * Which terms share passages. The graph of pairs is never stored: with O the passages-by-terms matrix, the weights
 * are OᵀO without its diagonal, and O is far smaller.
 */
export interface CoOccurrence {
  termsOfPassage: Rows;
  passagesOfTerm: Rows;
}

/** `termAt` gives a token's term, from 0 up to `termCount`, or -1 for a token that does not count. */
export function coOccurrence(corpus: CorpusIndex, termCount: number, termAt: (token: number) => number): CoOccurrence {
  const { starts } = corpus.passages;
  const lastSeen = new Int32Array(termCount).fill(-1);
  const rows = new RowsBuilder();
  for (let passage = 0; passage + 1 < starts.length; passage++) {
    for (let token = starts[passage]; token < starts[passage + 1]; token++) {
      const term = termAt(token);
      if (term < 0 || lastSeen[term] === passage) continue;
      lastSeen[term] = passage;
      rows.add(term);
    }
    rows.endRow();
  }
  const termsOfPassage = rows.build();
  return { termsOfPassage, passagesOfTerm: transpose(termsOfPassage, termCount) };
}

/** For each term, the sum over all other terms of their value times the passages that the two share. */
export function sumOverNeighbours(
  { termsOfPassage, passagesOfTerm }: CoOccurrence,
  values: Float64Array,
): Float64Array {
  const sums = sumOverRows(passagesOfTerm, sumOverRows(termsOfPassage, values));
  const { offsets } = passagesOfTerm;
  for (let term = 0; term < sums.length; term++) sums[term] -= (offsets[term + 1] - offsets[term]) * values[term];
  return sums;
}

/** How many neighbours each term has, and the most passages that any two terms share. */
export async function measureEdges({ termsOfPassage, passagesOfTerm }: CoOccurrence, job: Job) {
  const degrees = new Uint32Array(rowCount(passagesOfTerm));
  const shared = new Uint32Array(degrees.length);
  const lastSeen = new Int32Array(degrees.length).fill(-1);
  const { offsets, values } = termsOfPassage;
  let heaviest = 0;
  await inTurns(job, 'Linking words', degrees.length, (term) => {
    for (const passage of row(passagesOfTerm, term)) {
      for (let i = offsets[passage]; i < offsets[passage + 1]; i++) {
        const other = values[i];
        if (other === term) continue;
        if (lastSeen[other] !== term) {
          lastSeen[other] = term;
          shared[other] = 0;
          degrees[term]++;
        }
        if (++shared[other] > heaviest) heaviest = shared[other];
      }
    }
  });
  return { degrees, heaviest };
}
