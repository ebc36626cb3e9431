import { stringAt } from '../arrays/string-table';
import type { Document } from '../document';
import { isLexical } from '../text/tokenize';
import type { CorpusIndex } from './corpus-index';
import { columnsAt } from './document-columns';

export function documentAt({ documents, columns }: CorpusIndex, document: number): Document {
  const { ids, titles, dates, texts } = documents;
  return {
    id: stringAt(ids, document),
    title: stringAt(titles, document) || undefined,
    date: stringAt(dates, document) || undefined,
    text: stringAt(texts, document),
    columns: columnsAt(columns, document),
  };
}

/** How many of the tokens from `first` up to `end` are words, hashtags or emoji. */
export function countWords({ tokens, words }: CorpusIndex, first: number, end: number): number {
  let count = 0;
  for (let token = first; token < end; token++) count += Number(isLexical(words.kinds[tokens.words[token]]));
  return count;
}
