import { rowAt, rowLength, sumOverRows } from '../../arrays/rows';
import type { CorpusIndex } from '../../corpus/corpus-index';
import type { FoundTerm } from '../../corpus/find-term';
import type { Candidates } from '../../terms/candidates';
import { column, type Column } from './columns';

/** A passage with fewer words than this says no more about them than one of this length. */
const MIN_PASSAGE_WORDS = 3;

export type Company = ReturnType<typeof company>;

/** What the passages that a candidate occurs in say about it. */
export function company(corpus: CorpusIndex, candidates: Candidates) {
  const { passagesOfTerm, termsOfPassage, singles, counts } = candidates;
  const passageCount = corpus.passages.starts.length - 1;
  const ofSingles = (value: (single: number) => number) => {
    const values = new Float64Array(counts.length);
    for (let single = 0; single < singles.length; single++) values[single] = value(single);
    return sumOverRows(termsOfPassage, values);
  };
  const lengths = ofSingles(() => 1);
  const weights = lengths.map((length) => 1 / Math.max(length, MIN_PASSAGE_WORDS));
  const own = sumOverRows(passagesOfTerm, weights);

  /** The log of how much more of a distribution over passages falls on a candidate's than chance gives. */
  const lift = (shares: Float64Array, chanceWeight: number, floor: number): Column => {
    const sums = sumOverRows(passagesOfTerm, shares);
    return column(candidates, (i) =>
      Math.log((sums[i] * passageCount + chanceWeight) / (rowLength(passagesOfTerm, i) + chanceWeight) + floor),
    );
  };

  return {
    /** A random walk from the seeds' passages to a word and on to its passages. Common words gain nothing by it. */
    walk(seedShares: Float64Array): Column {
      const atWords = sumOverRows(
        passagesOfTerm,
        seedShares.map((share, passage) => share / (lengths[passage] || 1)),
      );
      return lift(
        ofSingles((single) => atWords[single] / (rowLength(passagesOfTerm, single) || 1)),
        2,
        0.1,
      );
    },

    /** Whether a candidate occurs in documents that are dense with seeds. */
    documents: (seedShares: Float64Array): Column => lift(evenedOverDocuments(corpus, seedShares), 1, 0.2),

    /** The mean of `values` over the other words of a candidate's passages. */
    neighbours(values: Column): Column {
      const means = ofSingles((single) => values[single]).map((sum, passage) => sum * weights[passage]);
      const usual = means.reduce((sum, value) => sum + value, 0) / passageCount;
      const all = sumOverRows(passagesOfTerm, means);
      return column(candidates, (i) => {
        const others = all[i] - own[i] * values[i] * rowLength(candidates.contentWords, i);
        return (others + 2 * usual) / (rowLength(passagesOfTerm, i) + 2);
      });
    },
  };
}

/** The chance of each passage when a seed is drawn, and then one of its occurrences. */
export function seedShares({ passages: { starts } }: CorpusIndex, seeds: readonly FoundTerm[]): Float64Array {
  const shares = new Float64Array(starts.length - 1);
  for (const { places } of seeds) {
    for (const place of places) shares[rowAt(starts, place)] += 1 / places.length / seeds.length;
  }
  return shares;
}

function evenedOverDocuments({ passages, documents }: CorpusIndex, shares: Float64Array): Float64Array {
  const even = new Float64Array(shares.length);
  for (let document = 1, first = 0; first < shares.length; document++) {
    let end = first;
    let sum = 0;
    while (passages.starts[end] < documents.starts[document]) sum += shares[end++];
    even.fill(sum / (end - first), first, end);
    first = end;
  }
  return even;
}
