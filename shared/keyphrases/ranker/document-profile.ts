import { top } from '../../arrays/top';
import { Boundary } from '../../text/boundaries';
import { addScaled, dotProduct, normalise } from '../../vectors/vector-table';
import { phrasesOf, titleEnd, type Phrase } from '../phrases';
import type { Collection } from './collection';

/** About an abstract. */
export const OPENING_TOKENS = 250;
/** Only this many of a long document's phrases are worth describing. */
export const SHORTLIST = 400;
/** Words less rare than this, one in 3,000, say nothing of what a document is about. */
const COMMON_RARITY = 8;

/** One content word within one document. */
interface WordProfile {
  count: number;
  first: number;
  inTitle: boolean;
  /** Cosines of its general vector with those of the whole document and of its title. */
  centrality: number;
  titleCloseness: number;
}

type Favour = (phrase: Phrase) => number;

export interface DocumentProfile {
  start: number;
  end: number;
  titleEnd: number;
  words: Map<number, WordProfile>;
  candidates: Phrase[];
}

/** `favour` adds to a phrase's promise, which is on the scale of its count's logarithm. */
export function documentProfileOf(collection: Collection, document: number, favour: Favour = () => 0): DocumentProfile {
  const { corpus } = collection;
  const start = corpus.documents.starts[document];
  const end = corpus.documents.starts[document + 1];
  const title = titleEnd(corpus, document);
  const words = new Map<number, WordProfile>();
  for (let token = start; token < end; token++) {
    const word = corpus.tokens.words[token];
    const known = words.get(word);
    if (known) known.count++;
    else if (corpus.words.isContent[word])
      words.set(word, { count: 1, first: token - start, inTitle: token < title, centrality: 0, titleCloseness: 0 });
  }
  addCloseness(collection, words);
  return {
    start,
    end,
    titleEnd: title,
    words,
    candidates: shortlist(collection, phrasesOf(corpus, document), start, favour),
  };
}

function addCloseness({ space: { table, rows }, rarities }: Collection, words: Map<number, WordProfile>): void {
  const whole = new Float32Array(table.dimensions);
  const title = new Float32Array(table.dimensions);
  const vectors = [...words].map(([word, profile]) => ({
    profile,
    vector: table.row(rows[word]),
    rarity: rarities[word],
  }));
  for (const { profile, vector, rarity } of vectors) {
    addScaled(whole, vector, profile.count * Math.max(0.5, rarity - COMMON_RARITY));
    if (profile.inTitle) addScaled(title, vector, 1);
  }
  for (const centre of [whole, title]) normalise(centre);
  for (const { profile, vector } of vectors) {
    profile.centrality = dotProduct(vector, whole);
    profile.titleCloseness = dotProduct(vector, title);
  }
}

/** The phrases that are frequent, early or rare in general, and that are not always part of a hyphenated word. */
function shortlist(
  { corpus: { tokens }, rarities }: Collection,
  phrases: Phrase[],
  start: number,
  favour: Favour,
): Phrase[] {
  const whole = phrases.filter(({ places, length }) =>
    places.some(
      (place) => tokens.boundaries[place] !== Boundary.hyphen && tokens.boundaries[place + length] !== Boundary.hyphen,
    ),
  );
  if (whole.length <= SHORTLIST) return whole;
  const promise = whole.map((phrase) => {
    const { places, length } = phrase;
    const rarity = Math.min(rarities[tokens.words[places[0]]] + rarities[tokens.words[places[0] + length - 1]], 28) / 2;
    const lead = 1 / (1 + (places[0] - start) / OPENING_TOKENS);
    return (
      Math.log(places.length) + 1.5 * lead + 0.15 * rarity + (length === 1 ? 0 : 1.8 - length / 2) + favour(phrase)
    );
  });
  return top(promise, SHORTLIST).map((i) => whole[i]);
}
