import type { Rows } from '../arrays/rows';
import type { StringTable } from '../arrays/string-table';
import type { DocumentColumns } from './document-columns';

/**
 * A corpus as typed arrays, which is all that methods, concordance and graph read. A token is one occurrence, a form
 * is a spelling as written, and a word is the forms that share a key. Every `starts` array of documents and
 * passages counts tokens, and ends with their total.
 */
export interface CorpusIndex {
  /** The code of the language of most of the text. */
  language: string;
  /** That one first. A language without documents is that of single words in another script. */
  languages: { code: string; documents: number }[];
  documents: {
    ids: StringTable;
    titles: StringTable;
    dates: StringTable;
    texts: StringTable;
    starts: Uint32Array;
    /** The place of each one's language in `languages`. */
    languages: Uint8Array;
  };
  /** What else the documents' rows held, such as a label or an author. */
  columns: DocumentColumns;
  /** The units in which words count as occurring together: a whole post, or one sentence of a longer document. */
  passages: { starts: Uint32Array };
  tokens: {
    forms: Uint32Array;
    words: Uint32Array;
    /** Offsets into the document's text, in UTF-16 units. */
    starts: Uint32Array;
    /** The `Boundary` before each token. */
    boundaries: Uint8Array;
    /** The `Tie` before each token. */
    ties: Uint8Array;
    /** Each token's `Tag`. */
    tags: Uint8Array;
  };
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
    /** Each word's tokens, ascending. */
    postings: Rows;
  };
  /** The first token of the source that was added last: 0 if there is only one. */
  latestSourceStart: number;
  /** Tokens that are words, hashtags or emoji. */
  wordCount: number;
}
