import type { CorpusIndex } from '../corpus/corpus-index';
import { isLexical } from '../text/tokenize';

export interface CorpusSummary {
  /** An ISO 639-1 code. */
  language: string;
  documents: number;
  words: number;
  /** Distinct words, inflections counted as one. */
  terms: number;
}

export function summarise({ language, documents, words, wordCount }: CorpusIndex): CorpusSummary {
  return {
    language,
    documents: documents.starts.length - 1,
    words: wordCount,
    terms: words.kinds.filter(isLexical).length,
  };
}
