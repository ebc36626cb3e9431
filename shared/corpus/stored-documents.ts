import { MAX_BYTES_PER_UNIT, stringAt } from '../arrays/string-table';
import type { Document } from '../document';
import { isLexical } from '../text/tokenize';
import type { TextIndex } from './corpus-index';
import { columnsAt } from './document-columns';
import { withTokens } from './gaps';

/** With `most`, only an opening of up to so many characters, which spares decoding a long document. */
export function textOf(index: TextIndex, document: number, most = Infinity): string {
  const { documents } = index;
  const stored = stringAt('texts' in documents ? documents.texts : documents.gaps, document, MAX_BYTES_PER_UNIT * most);
  const first = documents.starts[document];
  const end = Math.min(documents.starts[document + 1], first + most);
  const text = 'texts' in documents ? stored : withTokens(stored, index, first, end);
  return text.length > most ? text.slice(0, most).replace(/[\ud800-\udbff]$/, '') : text;
}

export function documentAt(index: TextIndex, document: number): Document {
  const { ids, titles, dates } = index.documents;
  return {
    id: stringAt(ids, document),
    title: stringAt(titles, document) || undefined,
    date: stringAt(dates, document) || undefined,
    text: textOf(index, document),
    columns: columnsAt(index.columns, document),
  };
}

/** How many of the tokens from `first` up to `end` are words, hashtags or emoji. */
export function countWords(
  { tokens, forms }: { forms: { kinds: ArrayLike<number> }; tokens: { forms: Uint32Array } },
  first: number,
  end: number,
): number {
  let count = 0;
  for (let token = first; token < end; token++) count += Number(isLexical(forms.kinds[tokens.forms[token]]));
  return count;
}
