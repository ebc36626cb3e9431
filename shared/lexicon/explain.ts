import { top } from '../arrays/top';
import { countOf } from '../corpus/corpus';
import type { Context, TextContext } from '../corpus/derive';
import { findTerm, wordsOf } from '../corpus/find-term';
import { passagesHolding } from '../corpus/indexing/passages';
import { sampleOf } from '../corpus/sample';
import { antonymTest } from '../terms/antonyms';
import { contrastCounts } from '../terms/contrast';
import { modelWords } from '../vectors/model-vectors';
import { dotProduct } from '../vectors/vector-table';
import { termVector, type WordSpace } from '../vectors/word-vectors';
import { MAX_ACCEPTED, type Explanation, type Keyness, type NearTerm } from './explanation';
import { mean } from './ranker/columns';
import { featuresOf, type Features } from './ranker/features';
import type { LexiconRequest } from './requests';

const NEIGHBOURS = 3;
/** Below this cosine, the nearest term is not near. */
const MIN_COSINE = 0.35;
/** A vector learned from fewer uses is mostly noise. */
const MIN_USES = 3;

/** The model reads this many of the first and of the newest terms of a lexicon, which keeps the answer quick. */
const MODEL_ANCHORS = 100;
/** Opposites lie close together among vectors. Their valences have a product below minus this. */
const OPPOSED_VALENCES = 0.7;

interface Anchor {
  term: string;
  words: number[];
}

/** An explanation for each term, or `null` for one that the corpus lacks. */
export async function explain(whole: TextContext, request: LexiconRequest<'explain'>): Promise<(Explanation | null)[]> {
  const context = await sampleOf(whole);
  const { corpus } = context;
  const { contrasts, vectors } = request;
  const [features, keynessOf] = await Promise.all([
    featuresOf({ ...context, vectors }, contrasts),
    keynessFinder(context, request),
  ]);
  const anchors = [...request.seeds, ...request.accepted.slice(-MAX_ACCEPTED)].flatMap((term) => {
    const words = wordsOf(corpus, term);
    return words ? [{ term, words }] : [];
  });
  const isWellUsed = ({ words }: { words: number[] }) => words.every((word) => countOf(corpus, word) >= MIN_USES);
  const asked = request.terms.flatMap((term) => wordsOf(corpus, term) ?? []);
  const meaning = await meaningOf(context, features, anchors, asked);
  const nearInMeaning = neighbourFinder(meaning.space, meaning.anchors, meaning.areOpposed);
  const nearInUse = neighbourFinder(features.local, anchors.filter(isWellUsed));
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
      ...(corpus !== whole.corpus && { isSample: true }),
      keyness: keynessOf(found.words),
      comparedWith: contrasts.length > 0 ? 'contrast' : 'language',
    };
  });
}

/** General vectors where they know the lexicon, and else the pretrained model. */
async function meaningOf(context: Context, features: Features, all: Anchor[], asked: number[]) {
  const { corpus, host } = context;
  const model = host.model();
  const anchors = model ? [...all.slice(0, MODEL_ANCHORS), ...all.slice(MODEL_ANCHORS).slice(-MODEL_ANCHORS)] : all;
  const content = [...asked, ...anchors.flatMap(({ words }) => words)].filter((word) => corpus.words.isContent[word]);
  const read = model && (await modelWords(context, model, [...new Set(content)]));
  const valenceOf = (words: number[]) =>
    mean(words.flatMap((word) => [features.valences[word], read?.valences[word] ?? NaN]).filter(Number.isFinite));
  const areAntonyms = await antonymTest(context);
  const areOpposed = (a: number[], b: number[]) =>
    valenceOf(a) * valenceOf(b) < -OPPOSED_VALENCES || a.some((word) => b.some((other) => areAntonyms(word, other)));
  return read && !all.some(({ words }) => words.some((word) => features.isKnown[word]))
    ? { space: read.space, anchors, areOpposed }
    : { space: features.general, anchors: all, areOpposed };
}

function neighbourFinder(
  space: WordSpace,
  anchors: Anchor[],
  areOpposed: (a: number[], b: number[]) => boolean = () => false,
): (words: number[]) => NearTerm[] {
  const vectors = anchors.map(({ words }) => termVector(space, words));
  const keys = anchors.map(({ words }) => words.join());
  return (words) => {
    const vector = termVector(space, words);
    const key = words.join();
    const cosines = vectors.map((other, i) => (keys[i] === key ? -Infinity : dotProduct(vector, other)));
    return top(cosines, NEIGHBOURS)
      .filter((i) => cosines[i] >= MIN_COSINE && !areOpposed(words, anchors[i].words))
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
