import { range } from 'd3-array';
import type { CorpusIndex } from '../../corpus/corpus-index';
import { DIMENSIONS } from '../../encoder/model';
import { forEachTokenVector, type Stretch } from '../../encoder/token-vectors';
import type { Host, InstalledModel } from '../../host';
import type { Job } from '../../job';
import { UserError } from '../../user-error';
import type { Phrase } from '../phrases';
import type { Collection } from '../ranker/collection';
import { documentProfileOf, OPENING_TOKENS, type DocumentProfile } from '../ranker/document-profile';
import { outlineOf, SENTENCE_TOKENS, shareOfHeading, type Outline } from './outline';
import { TOKEN_SIGNS, tokenSigns } from './token-signs';

/** The last layers serve whole sentences, and tell less of single words. */
const LAYERS = 9;
/** About so many tokens of a document are read, however long it is. */
const BUDGET = 900;
export const MOST_READ = BUDGET + SENTENCE_TOKENS;
/** Vectors are kept as bytes, in steps of a sixth of their usual deviation. */
const STEP = 0.1;
const toByte = (value: number) => Math.max(-127, Math.min(127, Math.round(value / STEP)));
/** A token's row is its vector and its signs. */
export const TOKEN_LENGTH = DIMENSIONS + TOKEN_SIGNS;
/** A whole heading is as promising as a phrase with twelve times its count. */
const HEADING_FAVOUR = 2.5;

export interface Reading extends DocumentProfile {
  outline: Outline;
  stretches: Stretch[];
  /** Each token that is read has a row of `vectors`. The model's part is zeros until `read` has filled it. */
  rowOf: Map<number, number>;
  vectors: Int8Array;
}

export function requireModel(host: Host): InstalledModel {
  const model = host.model();
  if (model) return model;
  throw new UserError(
    'in-context needs the model of meaning. Add it with `lexloom models add`, or on the Corpus screen.',
  );
}

/** A document's candidates, and what is to be read of it. */
export function readingOf(collection: Collection, document: number): Reading {
  const outline = outlineOf(collection.corpus, document);
  const favour = (phrase: Phrase) => HEADING_FAVOUR * shareOfHeading(outline, phrase) ** 2;
  const profile = documentProfileOf(collection, document, favour);
  const stretches = stretchesToRead(outline, profile.candidates);
  const rowOf = new Map(stretches.flatMap(({ first, end }) => range(first, end)).map((token, row) => [token, row]));
  const vectors = new Int8Array(rowOf.size * TOKEN_LENGTH);
  for (const [token, row] of rowOf)
    vectors.set(tokenSigns(collection, profile, token).map(toByte), row * TOKEN_LENGTH + DIMENSIONS);
  return { ...profile, outline, stretches, rowOf, vectors };
}

/** Fills the vectors of some documents of one corpus, all in one go. */
export function read(model: InstalledModel, corpus: CorpusIndex, readings: readonly Reading[], job: Job) {
  const rows = new Map<number, Int8Array>();
  for (const { rowOf, vectors } of readings) {
    for (const [token, row] of rowOf) rows.set(token, vectors.subarray(row * TOKEN_LENGTH));
  }
  const stretches = readings.flatMap((reading) => reading.stretches);
  return forEachTokenVector(model, { corpus, stretches, layers: LAYERS }, job, (token, vector) => {
    for (let i = 0; i < DIMENSIONS; i++) vector[i] = toByte(vector[i]);
    rows.get(token)?.set(vector);
  });
}

/**
 * What the model reads of a document: its opening, and then a sentence for each candidate in turn. Short sentences that
 * follow one another are read together.
 */
export function stretchesToRead({ start, sentences, sentenceAt }: Outline, candidates: readonly Phrase[]): Stretch[] {
  const chosen = new Set<number>();
  let tokens = 0;
  function choose(sentence: number) {
    chosen.add(sentence);
    tokens += sentences[sentence].end - sentences[sentence].first;
  }
  for (let i = 0; i < sentences.length && sentences[i].first < start + OPENING_TOKENS; i++) choose(i);
  for (const { places } of candidates) {
    if (tokens < BUDGET && !places.some((place) => chosen.has(sentenceAt(place)))) choose(sentenceAt(places[0]));
  }

  const stretches: Stretch[] = [];
  for (const sentence of [...chosen].sort((a, b) => a - b)) {
    const { first, end } = sentences[sentence];
    const last = stretches.at(-1);
    if (last?.end === first && end - last.first <= SENTENCE_TOKENS) last.end = end;
    else stretches.push({ first, end });
  }
  return stretches;
}
