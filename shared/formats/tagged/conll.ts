import { asOneWord } from './category-labels';
import { spanLabelOf, type TaggedFormat } from './format';
import { taggedTokens, type TaggedToken } from './tagged-tokens';

const lineOf = ({ token, tag, span, startsSentence }: TaggedToken) =>
  `${startsSentence ? '\n' : ''}${token}\t${span ? `${tag}-${asOneWord(spanLabelOf(span))}` : tag}\n`;

export const conll: TaggedFormat = {
  label: 'CoNLL',
  description: 'A token on each line, with its IOB2 tag',
  extension: 'conll',
  write: (documents) =>
    documents.map((document) => `-DOCSTART- -X- O O\n\n${taggedTokens(document).map(lineOf).join('')}\n`).join(''),
};
