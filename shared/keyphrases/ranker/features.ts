import { languageOfWord } from '../../corpus/corpus';
import { Boundary } from '../../text/boundaries';
import type { Phrase } from '../phrases';
import type { Collection } from './collection';
import { OPENING_TOKENS, type DocumentProfile } from './document-profile';
import { describeSurroundings, STANDS_ALONE, SURROUNDINGS } from './surroundings';
import { PROJECTIONS, type Projections } from './word-projections';

/** With fewer documents, being in few of them says nothing. */
const MIN_DOCUMENTS = 10;
/** Stands for a feature that cannot be had. */
const UNKNOWN = -1;
/** The most occurrences that are looked at for a phrase's usual neighbour. */
const SAMPLE_SIZE = 24;

/** A row is a phrase's surroundings, these, and its projections. Models refer to features by place. */
const MEASURES = [
  'words',
  'letters',
  'stopWords',
  'count',
  'countAlone',
  'density',
  'countInOpening',
  'firstPlace',
  'firstShare',
  'spread',
  'shareOfTitle',
  'titleWords',
  'documentLength',
  'extendedLeft',
  'extendedRight',
  'cohesion',
  'leastWordCount',
  'meanWordCount',
  'shareOfFirstWord',
  'shareOfLastWord',
  'earliestWords',
  'capitals',
  'meanRarity',
  'firstRarity',
  'lastRarity',
  'weight',
  'wordWeight',
  'idf',
  'tfIdf',
  'lastIdf',
  'firstIdf',
  'centrality',
  'leastCentrality',
  'titleCloseness',
] as const;
const AT = Object.fromEntries(MEASURES.map((name, i) => [name, SURROUNDINGS + i])) as Record<
  (typeof MEASURES)[number],
  number
>;
const PROJECTIONS_AT = SURROUNDINGS + MEASURES.length;
export const FEATURES = PROJECTIONS_AT + PROJECTIONS;
/** These are given as a share of the document's highest. */
const RELATIVE = [AT.density, AT.weight, AT.wordWeight, AT.meanWordCount];

/** A row of features for each of a document's candidates. `isAlone` describes it as if there were no other documents. */
export function phraseFeaturesOf(
  collection: Collection,
  profile: DocumentProfile,
  projections: Projections,
  isAlone = false,
): Float32Array[] {
  const values = new Float32Array(profile.candidates.length * FEATURES);
  const hasOthers = !isAlone && collection.frequencies.documents >= MIN_DOCUMENTS;
  const rows = profile.candidates.map((phrase, i) => {
    const row = values.subarray(i * FEATURES, (i + 1) * FEATURES);
    describeSurroundings(collection, phrase, row);
    describeOccurrences(collection, profile, phrase, row);
    describeWords(collection, profile, phrase, row);
    projections(phrase, row, PROJECTIONS_AT);
    if (hasOthers) describeAgainstOthers(collection, phrase, row);
    else row.fill(UNKNOWN, AT.idf, AT.firstIdf + 1);
    return row;
  });
  for (const feature of hasOthers ? [...RELATIVE, AT.tfIdf] : RELATIVE) {
    const highest = rows.reduce((most, row) => Math.max(most, row[feature]), 1e-6);
    for (const row of rows) row[feature] /= highest;
  }
  return rows;
}

function describeOccurrences(
  collection: Collection,
  { start, end, titleEnd }: DocumentProfile,
  phrase: Phrase,
  row: Float32Array,
): void {
  const { places, length } = phrase;
  row[AT.words] = length;
  row[AT.count] = row[AT.density] = places.length;
  row[AT.countAlone] = places.length * row[STANDS_ALONE];
  for (let i = 0; places[i] - start < OPENING_TOKENS; i++) row[AT.countInOpening]++;
  row[AT.firstPlace] = places[0] - start;
  row[AT.firstShare] = (places[0] - start) / (end - start);
  row[AT.spread] = (places[places.length - 1] - places[0]) / (end - start);
  row[AT.shareOfTitle] = places[0] < titleEnd ? length / (titleEnd - start) : 0;
  row[AT.documentLength] = end - start;
  row[AT.extendedLeft] = extension(collection, places, -1, 0);
  row[AT.extendedRight] = extension(collection, places, length, length);
}

/** The share of occurrences that have the phrase's commonest content word next to it, at `offset` across `gap`. */
function extension({ corpus: { tokens, words } }: Collection, places: number[], offset: number, gap: number): number {
  if (places.length === 1) return UNKNOWN;
  const seen = Math.min(places.length, SAMPLE_SIZE);
  const neighbours: number[] = [];
  let most = 0;
  for (let i = 0; i < seen; i++) {
    const place = places[Math.floor((i * places.length) / seen)];
    const word = tokens.words[place + offset];
    if (!(tokens.boundaries[place + gap] <= Boundary.space) || !words.isContent[word]) continue;
    let same = 1;
    for (const earlier of neighbours) if (earlier === word) same++;
    neighbours.push(word);
    most = Math.max(most, same);
  }
  return most / seen;
}

function describeWords(collection: Collection, profile: DocumentProfile, phrase: Phrase, row: Float32Array): void {
  const { corpus, rarities, capitals } = collection;
  const { places, length } = phrase;
  const first = corpus.tokens.words[places[0]];
  const last = corpus.tokens.words[places[0] + length - 1];
  let content = 0;
  row[AT.leastWordCount] = row[AT.leastCentrality] = Infinity;
  for (let token = places[0]; token < places[0] + length; token++) {
    const word = corpus.tokens.words[token];
    const own = profile.words.get(word);
    row[AT.letters] += (languageOfWord(corpus, word).hasStemKeys ? corpus.words.displays : corpus.words.keys)[
      word
    ].length;
    if (!own) continue;
    content++;
    row[AT.titleWords] += Number(own.inTitle);
    row[AT.leastWordCount] = Math.min(row[AT.leastWordCount], own.count);
    row[AT.meanWordCount] += Math.log1p(own.count);
    row[AT.earliestWords] += Math.log1p(own.first);
    row[AT.capitals] += capitals[word];
    row[AT.meanRarity] += rarities[word];
    row[AT.wordWeight] += Math.log1p(own.count) * rarities[word];
    row[AT.centrality] += own.centrality;
    row[AT.leastCentrality] = Math.min(row[AT.leastCentrality], own.centrality);
    row[AT.titleCloseness] += own.titleCloseness;
  }
  row[AT.weight] = Math.log1p(places.length) * Math.sqrt(row[AT.meanRarity]);
  for (const feature of AVERAGED) row[feature] /= content;

  const firstCount = profile.words.get(first)?.count ?? 0;
  const lastCount = profile.words.get(last)?.count ?? 0;
  row[AT.stopWords] = length - content;
  row[AT.cohesion] = (2 * places.length) / (firstCount + lastCount);
  row[AT.shareOfFirstWord] = places.length / firstCount;
  row[AT.shareOfLastWord] = lastCount > 0 ? places.length / lastCount : UNKNOWN;
  row[AT.firstRarity] = rarities[first];
  row[AT.lastRarity] = rarities[last];
}
const AVERAGED = [
  AT.titleWords,
  AT.meanWordCount,
  AT.earliestWords,
  AT.capitals,
  AT.meanRarity,
  AT.centrality,
  AT.titleCloseness,
];

function describeAgainstOthers({ frequencies }: Collection, phrase: Phrase, row: Float32Array): void {
  // The share of the other documents, with a floor that makes it mean the same in a corpus of any size.
  const idf = (each: Phrase) => -Math.log((frequencies.of(each) - 1) / (frequencies.documents - 1) + 0.01) + 0.01;
  const first = phrase.places[0];
  row[AT.idf] = idf(phrase);
  row[AT.tfIdf] = phrase.places.length * row[AT.idf];
  row[AT.firstIdf] = idf({ places: [first], length: 1 });
  row[AT.lastIdf] = idf({ places: [first + phrase.length - 1], length: 1 });
}
