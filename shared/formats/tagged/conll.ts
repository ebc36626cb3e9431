import { asOneWord } from './category-labels';
import { spanLabelOf, type TaggedFormat } from './format';
import { taggedTokens, type TaggedToken } from './tagged-tokens';

const lineOf = ({ token, tag, span, startsSentence }: TaggedToken) =>
  `${startsSentence ? '\n' : ''}${token}\t${span ? `${tag}-${asOneWord(spanLabelOf(span))}` : tag}\n`;

/** Two columns on every line and nothing between documents, since doccano refuses any other line, `-DOCSTART-` too. */
export const conll: TaggedFormat = {
  label: 'CoNLL',
  description: 'A token on each line, with its IOB2 tag',
  extension: 'conll',
  write: (documents) => documents.map((document) => `${taggedTokens(document).map(lineOf).join('')}\n`).join(''),
};
