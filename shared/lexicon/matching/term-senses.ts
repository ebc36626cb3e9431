import { groups, least, maxIndex, max, range, rollup, sort } from 'd3-array';
import { hitAmong, type Hit } from '../../browse/concordance';
import type { CorpusText } from '../../corpus/corpus';
import { wordAt } from '../../corpus/corpus-index';
import type { TextContext } from '../../corpus/derive';
import { matchesOfTerm, unmarked } from '../../matcher/match-corpus';
import { listed, type Match } from '../../matcher/matches';
import { contextVectors, keyOfHit, tokensAround, wrongSenses } from '../../matcher/senses';
import { dotProduct, meanOf, normalise } from '../../vectors/vector-table';
import type { MatchingRequest } from './requests';

export interface Sense {
  /** It stays the same as hits are marked. */
  id: number;
  isDropped: boolean;
  /** The words that stand near its hits more than near the others. */
  words: string[];
  total: number;
  /** The most typical first; of dropped ones, the least typical, which are the likeliest mistakes. */
  hits: (Hit & { key: string })[];
}

const MOST_SENSES = 5;
const HITS_PER_SENSE = 8;
const ROUNDS = 8;
const TELLING_WORDS = 3;

/** A term's hits in groups of like meaning, the largest first, and then those that its marks have dropped. */
export async function termSenses(
  context: TextContext,
  { entries, term, limit }: MatchingRequest<'termSenses'>,
): Promise<Sense[]> {
  const { corpus } = context;
  const matches = await matchesOfTerm(context, { term, entries: unmarked(entries) });
  const hits = listed(matches);
  if (hits.length === 0) return [];
  const vectors = await contextVectors(context, hits);
  const isWrong = await wrongSenses(context, hits, entries.find((entry) => entry.term === term)?.marks);
  // Grouped with the dropped ones among them, so that a mark does not shuffle the groups.
  const groupOf = cluster(vectors, Math.min(MOST_SENSES, Math.ceil(Math.sqrt(hits.length / HITS_PER_SENSE)) + 1));
  const all = neighbourCounts(corpus, hits);
  const senses = groups(hits.keys(), (i) => (isWrong[i] ? -1 : groupOf[i]));
  return sort(
    senses,
    ([group]) => Number(group < 0),
    ([group]) => -groupOf.filter((each) => each === group).length,
  ).map(([group, own]) => {
    const centre = meanOf(own.map((i) => vectors[i]));
    const counts = neighbourCounts(
      corpus,
      own.map((i) => hits[i]),
    );
    const telling = sort(counts, ([word, count]) => (own.length * (all.get(word) ?? 0)) / hits.length - count);
    return {
      id: group,
      isDropped: group < 0,
      words: telling.slice(0, TELLING_WORDS).map(([word]) => corpus.words.displays[word]),
      total: own.length,
      hits: sort(own, (i) => (group < 0 ? 1 : -1) * dotProduct(vectors[i], centre))
        .slice(0, limit)
        .map((i) => ({ ...hitAmong(corpus, hits[i], matches), key: keyOfHit(corpus, hits[i]) })),
    };
  });
}

function neighbourCounts(corpus: CorpusText, hits: Match[]): Map<number, number> {
  const words = hits.flatMap((hit) => [
    ...new Set(
      tokensAround(corpus, hit)
        .filter((token) => token < hit.first || token > hit.last)
        .map((token) => wordAt(corpus, token)),
    ),
  ]);
  return rollup(
    words.filter((word) => corpus.words.isContent[word]),
    ({ length }) => length,
    (word) => word,
  );
}

/** Spherical k-means, from centres that are each as far as can be from those before. */
function cluster(vectors: Float32Array[], count: number): number[] {
  let centres = [vectors[0]];
  while (centres.length < count) {
    centres.push(least(vectors, (vector) => max(centres, (centre) => dotProduct(vector, centre))) ?? vectors[0]);
  }
  const assign = () => vectors.map((vector) => maxIndex(centres, (centre) => dotProduct(vector, centre)));
  for (let round = 0; round < ROUNDS; round++) {
    const groupOf = assign();
    centres = groups(range(vectors.length), (i) => groupOf[i]).map(([, own]) =>
      normalise(meanOf(own.map((i) => vectors[i]))),
    );
  }
  return assign();
}
