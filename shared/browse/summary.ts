import { documentLanguages } from '../corpus/corpus';
import { isFull } from '../corpus/corpus-index';
import type { TextContext } from '../corpus/derive';
import { sampledDocuments } from '../corpus/sample';
import { isLexical } from '../text/tokenize';

export interface CorpusSummary {
  /** The ISO 639-1 code of most of the text, and each language that documents are in, that one first. */
  language: string;
  languages: { code: string; documents: number }[];
  /** Whether terms can be told apart by their part of speech. */
  hasFullTags: boolean;
  documents: number;
  /** The names of the documents' other columns. */
  columns: string[];
  hasDates: boolean;
  words: number;
  /** Distinct words, inflections counted as one. */
  terms: number;
  /** Of a large corpus: how many documents methods learn from. */
  sampled?: number;
}

export async function summarise(context: TextContext): Promise<CorpusSummary> {
  const { corpus } = context;
  const { language, languages, documents, columns, words, wordCount } = corpus;
  return {
    language,
    languages: languages.filter((each) => each.documents > 0),
    hasFullTags: documentLanguages(corpus).some(({ hasFullTags }) => hasFullTags),
    documents: documents.starts.length - 1,
    columns: columns.names,
    hasDates: documents.dates.bytes.length > 0,
    words: wordCount,
    terms: words.kinds.filter(isLexical).length,
    ...(!isFull(corpus) && { sampled: (await sampledDocuments(context)).length }),
  };
}
