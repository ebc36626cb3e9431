import { row, rowAt, rowCount, rowLength, RowsBuilder, transpose } from '../arrays/rows';
import type { CorpusIndex } from '../corpus/corpus-index';
import type { CoOccurrence } from '../terms/co-occurrence';

/** As if this many more passages had spoken against a pair: two rare words that meet once prove little. */
const DOUBT = 2;

/** The passages in which ascending places stand. Reposts hold no candidates, and are left out. */
export function passagesAt(corpus: CorpusIndex, candidates: CoOccurrence, places: Uint32Array): Uint32Array {
  return places
    .map((place) => rowAt(corpus.passages.starts, place))
    .filter((passage, i, all) => passage !== all[i - 1] && rowLength(candidates.termsOfPassage, passage) > 0);
}

export function coOccurrenceOf(passagesOfEach: Uint32Array[], passageCount: number): CoOccurrence {
  const rows = new RowsBuilder();
  for (const passages of passagesOfEach) {
    for (const passage of passages) rows.add(passage);
    rows.endRow();
  }
  const passagesOfTerm = rows.build();
  return { passagesOfTerm, termsOfPassage: transpose(passagesOfTerm, passageCount) };
}

/**
 * How strongly a term that stands in `passages` goes with each of `others`: normalised pointwise mutual information,
 * ln(p(a,b) / p(a)p(b)) / −ln p(a,b), times n / (n + DOUBT) for n shared passages. Chance or less gives 0 or less.
 */
export function associations(passages: Uint32Array, others: CoOccurrence): Float32Array {
  const total = rowCount(others.termsOfPassage);
  const shared = new Float32Array(rowCount(others.passagesOfTerm));
  for (const passage of passages) {
    for (const other of row(others.termsOfPassage, passage)) shared[other]++;
  }
  return shared.map((both, other) => {
    if (both === 0) return 0;
    const information = Math.log((both * total) / (passages.length * rowLength(others.passagesOfTerm, other)));
    return (both === total ? 1 : information / Math.log(total / both)) * (both / (both + DOUBT));
  });
}
