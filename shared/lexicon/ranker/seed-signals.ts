import { bisectRight } from 'd3-array';
import { row, rowLength } from '../../arrays/rows';
import type { FoundTerm } from '../../corpus/find-term';
import { discriminant } from '../../terms/meaning';
import { shapeOf } from '../../terms/term-shape';
import { familyTest } from '../../terms/word-families';
import { Kind } from '../../text/tokenize';
import type { ModelWords } from '../../vectors/model-vectors';
import { addScaled } from '../../vectors/vector-table';
import { dotWords, termVector, type WordSpace } from '../../vectors/word-vectors';
import { column, mean, meanOverWords, standardised, type Column } from './columns';
import { seedShares } from './company';
import type { Features } from './features';

type Words = readonly number[];
export type SeedSignals = ReturnType<typeof seedSignals>;

/** Words that judge nothing, such as "horse", stray this far from a valence of 0. */
const NEUTRAL_VALENCE = 0.8;

/** Near enough: each alphabet has a block of Unicode, and the scripts of East Asia, which are mixed, count as one. */
const SCRIPT_STARTS = [0x370, 0x400, 0x530, 0x590, 0x600, 0x900, 0x1e00, 0x1f00, 0x2e80, 0xd800];
function scriptOf(key: string): number {
  const block = bisectRight(SCRIPT_STARTS, key.charCodeAt(0));
  // Vietnamese letters lie apart from the other Latin ones.
  return SCRIPT_STARTS[block - 1] === 0x1e00 ? 0 : block;
}

/** What the seeds are like, on average. */
export function describeSeeds(
  { corpus, capitals, valences, isKnown }: Features,
  seeds: readonly FoundTerm[],
  read?: ModelWords,
) {
  const shapes = seeds.map(({ places, words }) => shapeOf(corpus, places, words.length));
  const ofWords = (value: (word: number) => number) =>
    mean(seeds.map(({ words }) => mean(words.filter((word) => corpus.words.isContent[word]).map(value))));
  const valence = mean(
    seeds
      .flatMap(({ words }) => words.flatMap((word) => [valences[word], read?.valences[word] ?? NaN]))
      .filter(Number.isFinite),
  );
  const shapeShare = (trait: keyof (typeof shapes)[number]) => mean(shapes.map((shape) => shape[trait]));
  return {
    tags: (['noun', 'adjective', 'verb', 'adverb'] as const).map((tag) => [tag, shapeShare(tag)] as const),
    recurs: shapeShare('recurs'),
    phrase: mean(seeds.map(({ words }) => Number(words.length > 1))),
    hashtag: ofWords((word) => Number(corpus.words.kinds[word] === Kind.hashtag)),
    emoji: ofWords((word) => Number(corpus.words.kinds[word] === Kind.emoji)),
    capitals: ofWords((word) => capitals[word]),
    known: ofWords((word) => isKnown[word]),
    /** From -1 for unpleasant seeds, through 0 for neutral or mixed ones, to 1. */
    polarity: Math.sign(valence) * Math.tanh(1.5 * Math.max(0, Math.abs(valence) - NEUTRAL_VALENCE)),
  };
}
export type SeedTraits = ReturnType<typeof describeSeeds>;

/** The signs that a candidate belongs with these seeds. Each is higher for a better one, and spans a few units. */
export function seedSignals(features: Features, seeds: readonly FoundTerm[], traits: SeedTraits) {
  const { corpus, candidates, shapes, parts, general, local, isKnown, company } = features;
  const terms = seeds.map((seed) => seed.words);
  const ofWords = (value: (word: number) => number) =>
    meanOverWords(
      candidates,
      features.valences.map((_, word) => value(word)),
    );
  const isPhrase = (candidate: number) => Number(candidate >= candidates.singles.length);

  const similar = closeness(features, general, centroid(general, terms), isKnown);
  // A vector learned from one or two occurrences is mostly noise.
  const usedAlike = closeness(features, local, centroid(local, terms), corpus.words.isContent).map(
    (value, i) => (value * rowLength(candidates.places, i)) / (rowLength(candidates.places, i) + 2),
  );
  const shares = seedShares(corpus, seeds);
  const seedWords = new Set(terms.flat());
  const holdsSeed = ofWords((word) => Number(seedWords.has(word)));
  const isFamily = familyTest(
    corpus,
    [...seedWords].filter((word) => corpus.words.isContent[word]),
  );
  const scripts = new Set([...seedWords].map((word) => scriptOf(corpus.words.keys[word])));
  // A word that is not rated is taken to judge as its parts do, if less.
  const valenceOf = (word: number) =>
    features.valences[word] || 0.7 * row(parts, word).reduce((sum, part) => sum + (features.valences[part] || 0), 0);
  const valence = ofWords((word) => valenceOf(word) * traits.polarity);
  const kindGap = (word: number) =>
    Math.abs(Number(corpus.words.kinds[word] === Kind.hashtag) - traits.hashtag) +
    Math.abs(Number(corpus.words.kinds[word] === Kind.emoji) - traits.emoji);
  const capitals = Math.max(0, 2 * traits.capitals - 1);

  return {
    similar,
    onTheme: onTheme(features, terms),
    usedAlike,
    slangUsedAlike: usedAlike.map((value, i) => -value * features.termSignals.known[i]),
    amongSimilar: standardised(
      company.neighbours(similar),
      candidates.singles.map((_, i) => i),
    ),
    walk: company.walk(shares),
    sameDocuments: company.documents(shares),
    compoundOfSeed: ofWords((word) => Number(row(parts, word).some((part) => seedWords.has(part)))),
    seedFamily: ofWords((word) => Number(isFamily(word))).fill(0, candidates.singles.length),
    // A phrase is near the seeds for holding one, which the other signals overrate.
    notJustSeed: column(candidates, (i) => -holdsSeed[i] * isPhrase(i)),
    sameValence: valence,
    notOpposite: valence.map((value) => Math.min(0, value)),
    samePartOfSpeech: column(candidates, (i) =>
      traits.tags.reduce((sum, [tag, share]) => sum + share * shapes[tag][i], 0),
    ),
    sameLength: column(candidates, (i) => -Math.abs(isPhrase(i) - traits.phrase)),
    sameScript: ofWords((word) => Number(scripts.has(scriptOf(corpus.words.keys[word]))) - 1),
    sameKind: ofWords((word) => -kindGap(word)),
    sameCase: ofWords((word) => -Math.abs(features.capitals[word] - capitals)),
  };
}

/** How far each candidate lies in the direction that sets these terms apart from other words. */
export function onTheme(features: Features, terms: readonly Words[]): Column {
  const { general, spread, isKnown } = features;
  return closeness(features, general, discriminant(spread, centroid(general, terms)), isKnown);
}

export function centroid(space: WordSpace, terms: readonly Words[]): Float32Array {
  const sum = new Float32Array(space.table.dimensions);
  for (const words of terms) addScaled(sum, termVector(space, words), 1);
  return sum;
}

/** The product of each candidate with a direction, standardised over the single words that `counts` marks. */
function closeness({ candidates }: Features, space: WordSpace, direction: Float32Array, counts: Uint8Array): Column {
  const usual = candidates.singles.map((_, i) => i).filter((i) => counts[candidates.singles[i]]);
  return standardised(meanOverWords(candidates, dotWords(space, direction)), usual);
}
