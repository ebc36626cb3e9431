import { row, rowAt } from '../arrays/rows';
import type { CorpusIndex } from '../corpus/corpus-index';
import type { Context } from '../corpus/derive';
import { inTurns } from '../job';
import { Boundary } from '../text/boundaries';
import { Tag } from '../text/tags';
import { Kind } from '../text/tokenize';
import type { Candidates } from './candidates';

/** How a term stands in the text. Each is the share of its occurrences in which it... */
const TRAITS = [
  'noun', // ends in a noun,
  'adjective',
  'verb',
  'adverb',
  'opensWithVerb', // is a phrase that starts with a verb,
  'hyphenated', // is only part of a hyphenated word,
  'endsClause', // comes before punctuation,
  'fragment', // has the same content word next to it,
  'recurs', // and comes again soon in the same document.
] as const;

export type Shape = Record<(typeof TRAITS)[number], number>;
export type Shapes = Record<keyof Shape, Float32Array>;

/** A common term's shares are estimated from this many of its occurrences. */
const SAMPLE_SIZE = 60;
/** About three sentences. */
const SOON_TOKENS = 80;
const USUAL_CLAUSE_END_SHARE = 0.3;

export function shapeOf({ tokens, words, documents }: CorpusIndex, places: Uint32Array, length: number): Shape {
  const { tags, boundaries } = tokens;
  const isJoined = (token: number) => boundaries[token] <= Boundary.space;
  const isContent = (token: number) => words.isContent[tokens.words[token]] === 1;
  const before: number[] = [];
  const after: number[] = [];
  const times = {
    noun: 0,
    adjective: 0,
    verb: 0,
    adverb: 0,
    opensWithVerb: 0,
    hyphenated: 0,
    endsClause: 0,
    recurs: 0,
  };
  let seen = 0;
  for (let i = 0, step = Math.ceil(places.length / SAMPLE_SIZE); i < places.length; i += step, seen++) {
    const first = places[i];
    const next = places[i] + length;
    const head = tags[next - 1];
    if (head === Tag.noun) times.noun++;
    else if (head === Tag.adjective) times.adjective++;
    else if (head === Tag.verb) times.verb++;
    else if (head === Tag.adverb) times.adverb++;
    if (length > 1 && tags[first] === Tag.verb) times.opensWithVerb++;
    if (boundaries[first] === Boundary.hyphen || boundaries[next] === Boundary.hyphen) times.hyphenated++;
    if (!isJoined(next) || words.kinds[tokens.words[next]] === Kind.punctuation) times.endsClause++;
    if (isJoined(first) && isContent(first - 1)) before.push(tokens.words[first - 1]);
    if (isJoined(next) && isContent(next)) after.push(tokens.words[next]);
    if (places[i + 1] - first <= SOON_TOKENS && places[i + 1] < documents.starts[rowAt(documents.starts, first) + 1])
      times.recurs++;
  }

  const count = Math.max(1, seen);
  return {
    noun: times.noun / count,
    adjective: times.adjective / count,
    verb: times.verb / count,
    adverb: times.adverb / count,
    opensWithVerb: times.opensWithVerb / count,
    hyphenated: times.hyphenated / count,
    endsClause: (times.endsClause + USUAL_CLAUSE_END_SHARE) / (seen + 1),
    fragment: Math.max(mostRepeats(before), mostRepeats(after)) / Math.max(1, seen - 1),
    recurs: times.recurs / (seen + 1),
  };
}

/** How often the commonest word comes again after its first time. */
function mostRepeats(words: number[]): number {
  words.sort((a, b) => a - b);
  let most = 0;
  for (let i = 1, run = 0; i < words.length; i++)
    most = Math.max(most, (run = words[i] === words[i - 1] ? run + 1 : 0));
  return most;
}

export async function shapesOf({ corpus, job }: Context, { places, words, counts }: Candidates): Promise<Shapes> {
  const shapes = Object.fromEntries(TRAITS.map((trait) => [trait, new Float32Array(counts.length)])) as Shapes;
  await inTurns(job, 'Describing terms', counts.length, (candidate) => {
    const shape = shapeOf(corpus, row(places, candidate), words.offsets[candidate + 1] - words.offsets[candidate]);
    for (const trait of TRAITS) shapes[trait][candidate] = shape[trait];
  });
  return shapes;
}
