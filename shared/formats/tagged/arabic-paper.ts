import { columnsField } from './kept-columns';
import { bodyStart } from '../../document';
import { taggedPhrasesOf, type AnnotatedDocument, type TaggedFormat } from './format';

function recordOf(document: AnnotatedDocument, columns: string[]) {
  const { id, title = '', text } = document;
  const { present, absent } = taggedPhrasesOf(document);
  return {
    id,
    title,
    abstract: text.slice(bodyStart(title)),
    keyPhrases: [...present, ...absent],
    columns: columnsField(document, columns),
  };
}

/** The layout of the Arabic keyphrase data set: one array of titles, abstracts and keyphrases. */
export const arabicPaper: TaggedFormat = {
  label: 'JSON abstracts',
  description: 'Title, abstract and keyPhrases, as in the Arabic data set',
  extension: 'json',
  write(documents, { columns, isFirst, isLast }) {
    const items = documents.map(
      (each, i) => `${isFirst && i === 0 ? '' : ','}\n${JSON.stringify(recordOf(each, columns))}`,
    );
    return `${isFirst ? '[' : ''}${items.join('')}${isLast ? '\n]\n' : ''}`;
  },
};
