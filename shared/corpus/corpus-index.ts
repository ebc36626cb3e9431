import type { Rows } from '../arrays/rows';
import type { StringTable } from '../arrays/string-table';
import type { DocumentColumns } from './document-columns';

/**
 * A corpus as typed arrays: all that it takes to find, count and show what it says. A token is one occurrence, a form
 * is a spelling as written, and a word is the forms that share a key. Every `starts` array of documents and
 * passages counts tokens, and ends with their total.
 */
export interface TextIndex {
  /** The code of the language of most of the text. */
  language: string;
  /** That one first. A language without documents is that of single words in another script. */
  languages: { code: string; documents: number }[];
  /** Read a text with `textOf`: a large corpus keeps only what lies between its tokens. */
  documents: Documents & ({ texts: StringTable } | { gaps: StringTable });
  /** What else the documents' rows held, such as a label or an author. */
  columns: DocumentColumns;
  /** The units in which words count as occurring together: a whole post, or one sentence of a longer document. */
  passages: { starts: Uint32Array };
  tokens: Tokens;
  /** A spelling is a form for each of the `languages` that it is read in, and one more where it is an acronym. */
  forms: { texts: string[]; words: Uint32Array; counts: Uint32Array; kinds: Uint8Array; languages: Uint8Array };
  words: {
    keys: string[];
    /** The commonest spelling. */
    displays: string[];
    /** The `Kind` of that spelling, and the place of its language. */
    kinds: Uint8Array;
    languages: Uint8Array;
    /** 1 for what can be a term on its own: a word, hashtag or emoji that is not a stop word. */
    isContent: Uint8Array;
    counts: Uint32Array;
    /** Each word's tokens, ascending. A large corpus lacks those of its commonest stop words: see `placesOfWord`. */
    postings: Rows;
  };
  /** The first document of each source, and the total last. */
  sourceStarts: number[];
  /** Tokens that are words, hashtags or emoji. */
  wordCount: number;
}

/** An index with all that methods read, which takes three times the memory. */
export interface CorpusIndex extends TextIndex {
  documents: Documents & { texts: StringTable };
  tokens: Tokens & {
    words: Uint32Array;
    /** The `Tie` before each token. */
    ties: Uint8Array;
    /** Each token's `Tag`. */
    tags: Uint8Array;
  };
}

interface Documents {
  ids: StringTable;
  titles: StringTable;
  dates: StringTable;
  starts: Uint32Array;
  /** The place of each one's language in `languages`. */
  languages: Uint8Array;
}

interface Tokens {
  forms: Uint32Array;
  /** Offsets into the document's text, in UTF-16 units. */
  starts: Uint16Array | Uint32Array;
  /** The `Boundary` before each token. */
  boundaries: Uint8Array;
}

export const isFull = <Index extends TextIndex>(index: Index): index is Index & CorpusIndex => 'words' in index.tokens;

/** The word of a token. Methods read it more quickly from `tokens.words`. */
export const wordAt = ({ forms, tokens }: TextIndex, token: number): number => forms.words[tokens.forms[token]];
