/** What joins two terms: standing in the same passages, or being used alike. */
export const RELATIONS = ['co-occurrence', 'similarity'] as const;
export type Relation = (typeof RELATIONS)[number];

export const MAX_NODES = 5000;

/** `source` and `target` are places in the list of terms, the lower first. */
export interface Edge {
  source: number;
  target: number;
  /** Above 0, up to 1. */
  strength: number;
}

export interface TermGraph {
  /** How often each term occurs; 0 for one that the corpus lacks. */
  counts: number[];
  /** The disguised spellings of each. */
  spellings: string[][];
  edges: Edge[];
}

export interface Neighbour {
  term: string;
  strength: number;
}

/** A sentence or post, cut so that each occurrence of either term is a piece of its own. */
export interface SharedSentence {
  /** The document's place in the corpus, and where the first term stands in it, as in a concordance hit. */
  document: number;
  start: number;
  pieces: { text: string; marked: boolean }[];
}

export interface SharedSentences {
  total: number;
  sentences: SharedSentence[];
  /** They are those of a large corpus's sample. */
  isSample?: boolean;
}
