/** A sentence as the tagger reads it: each word, clitic, hyphen and punctuation mark is a piece. */
import type { Corpus } from '../../corpus/corpus';
import type { Matrix } from '../../neural/matrix';
import { Boundary } from '../../text/boundaries';
import { addScaled } from '../../vectors/vector-table';
import { placesIn } from '../examples';
import type { Example } from '../method';
import type { Sentence } from '../sentences';
import { CUE_COUNT } from './cues';
import type { Embedding } from './embedding';
import { Label, type TaggerShape } from './network';

export const MAX_SENTENCE_TOKENS = 80;
/** What goes through a network together: so many sentences in training, and else as many as have so many tokens. */
export const SENTENCES_PER_PASS = 8;
export const TOKENS_PER_PASS = SENTENCES_PER_PASS * MAX_SENTENCE_TOKENS;
/** A token is at most a hyphen, two proclitics, a stem and a pronoun. */
const PIECES_PER_PASS = TOKENS_PER_PASS * 5;

export const shapeFor = ({ dimensions }: Embedding, hasCues: boolean): TaggerShape => ({
  dimensions: dimensions + (hasCues ? CUE_COUNT : 0),
  capacity: PIECES_PER_PASS,
});

export interface Piece {
  /** The token that it is, or else the token that follows it or its word. */
  token: number;
  /** The spelling of a clitic or hyphen. A word's stem has none. */
  symbol?: string;
  hasArticle?: boolean;
  cues?: number[];
}

export function piecesOf(
  { tokens, forms, words, rules }: Corpus,
  { first, end }: Sentence,
  cuesOf?: (token: number) => number[],
): Piece[] {
  const pieces: Piece[] = [];
  for (let token = first; token < end; token++) {
    if (tokens.boundaries[token] === Boundary.hyphen) pieces.push({ token, symbol: '-' });
    // A stop word's key is its whole spelling, clitics included.
    const reading = words.isContent[tokens.words[token]]
      ? rules.segment?.(forms.texts[tokens.forms[token]])
      : undefined;
    for (const proclitic of reading?.proclitics ?? []) pieces.push({ token, symbol: `${proclitic}+` });
    pieces.push({ token, hasArticle: reading?.hasArticle, cues: cuesOf?.(token) });
    if (reading?.pronoun) pieces.push({ token: token + 1, symbol: `+${reading.pronoun}` });
  }
  return pieces;
}

/** Writes each piece's vector, and then any cues, into its row. */
export function embed({ tokens }: Corpus, embedding: Embedding, pieces: readonly Piece[], input: Matrix): void {
  // The weights start out made for elements of about this size, far above those of a unit vector.
  const scale = Math.sqrt(embedding.dimensions) / 2;
  pieces.forEach(({ token, symbol, hasArticle, cues = [] }, i) => {
    input.row(i).fill(0).set(cues, embedding.dimensions);
    const row = input.row(i).subarray(0, embedding.dimensions);
    addScaled(row, symbol === undefined ? embedding.ofWord(tokens.words[token]) : embedding.ofSymbol(symbol), scale);
    // The article stays attached, as in Table 3, but vectors belong to stems.
    if (hasArticle) addScaled(row, embedding.ofSymbol('ال+'), scale / 2);
  });
}

/** The label of every token of the corpus. */
export function labelTokens(corpus: Corpus, examples: readonly Example[]): Uint8Array {
  const labels = new Uint8Array(corpus.tokens.words.length + 1);
  for (const { document, keyphrases } of examples) {
    for (const words of [...keyphrases].sort((a, b) => b.length - a.length)) {
      for (const place of placesIn(corpus, document, words)) {
        const span = labels.subarray(place, place + words.length);
        if (span.every((label) => label === Label.outside)) span.fill(Label.inside)[0] = Label.first;
      }
    }
  }
  return labels;
}

/** A clitic or hyphen is part of a keyphrase only between two of its words. */
export const labelOf = (labels: Uint8Array, { token, symbol }: Piece): number =>
  symbol === undefined || labels[token] === Label.inside ? labels[token] : Label.outside;
