import { top } from '../arrays/top';
import { countOf } from '../corpus/corpus';
import type { Context } from '../corpus/derive';
import { findTerm, wordsOf } from '../corpus/find-term';
import { passagesHolding } from '../corpus/indexing/passages';
import { contrastCounts } from '../terms/contrast';
import { dotProduct } from '../vectors/vector-table';
import { termVector, type WordSpace } from '../vectors/word-vectors';
import { MAX_ACCEPTED, type Explanation, type Keyness, type NearTerm } from './explanation';
import { featuresOf } from './ranker/features';
import type { LexiconRequest } from './requests';

const NEIGHBOURS = 3;
/** Below this cosine, the nearest term is not near. */
const MIN_COSINE = 0.35;
/** A vector learned from fewer uses is mostly noise. */
const MIN_USES = 3;

interface Anchor {
  term: string;
  words: number[];
}

/** An explanation for each term, or `null` for one that the corpus lacks. */
export async function explain(context: Context, request: LexiconRequest<'explain'>): Promise<(Explanation | null)[]> {
  const { corpus } = context;
  const { contrasts, vectors } = request;
  const [ground, keynessOf] = await Promise.all([
    featuresOf({ ...context, vectors }, contrasts),
    keynessFinder(context, request),
  ]);
  const anchors = [...request.seeds, ...request.accepted.slice(-MAX_ACCEPTED)].flatMap((term) => {
    const words = wordsOf(corpus, term);
    return words ? [{ term, words }] : [];
  });
  const isWellUsed = ({ words }: { words: number[] }) => words.every((word) => countOf(corpus, word) >= MIN_USES);
  const nearInMeaning = neighbourFinder(ground.general, anchors);
  const nearInUse = neighbourFinder(ground.local, anchors.filter(isWellUsed));
  const seeds = request.seeds.flatMap((seed) => {
    const found = findTerm(corpus, seed);
    return found ? [{ seed, key: found.words.join(), passages: passagesHolding(corpus, found.places) }] : [];
  });

  return request.terms.map((term) => {
    const found = findTerm(corpus, term);
    if (!found) return null;
    const passages = [...passagesHolding(corpus, found.places)];
    return {
      nearInMeaning: nearInMeaning(found.words),
      nearInUse: isWellUsed(found) ? nearInUse(found.words) : [],
      passages: passages.length,
      shared: seeds
        .filter(({ key }) => key !== found.words.join())
        .map((seed) => ({ seed: seed.seed, passages: passages.filter((each) => seed.passages.has(each)).length }))
        .sort((a, b) => b.passages - a.passages),
      keyness: keynessOf(found.words),
      comparedWith: contrasts.length > 0 ? 'contrast' : 'language',
    };
  });
}

function neighbourFinder(space: WordSpace, anchors: Anchor[]): (words: number[]) => NearTerm[] {
  const vectors = anchors.map(({ words }) => termVector(space, words));
  const keys = anchors.map(({ words }) => words.join());
  return (words) => {
    const vector = termVector(space, words);
    const key = words.join();
    const cosines = vectors.map((other, i) => (keys[i] === key ? -Infinity : dotProduct(vector, other)));
    return top(cosines, NEIGHBOURS)
      .filter((i) => cosines[i] >= MIN_COSINE)
      .map((i) => ({ term: anchors[i].term, cosine: cosines[i] }));
  };
}

async function keynessFinder(context: Context, { contrasts }: LexiconRequest<'explain'>) {
  const { corpus } = context;
  const others = await contrastCounts(context, contrasts);
  const hasFrequencies = contrasts.length > 0 || others[0].counts.some((count) => count > 0);
  return (words: number[]): Keyness[] =>
    words
      .filter((word) => hasFrequencies && corpus.words.isContent[word])
      .map((word) => {
        const share = others.reduce((sum, { counts, total }) => sum + counts[word] / total, 0) / others.length;
        const ratio = share > 0 ? countOf(corpus, word) / corpus.wordCount / share : null;
        return { word: corpus.words.displays[word], ratio };
      });
}
