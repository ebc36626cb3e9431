import { columnsField } from './kept-columns';
import { writeJsonLines } from '../../files/write-json-lines';
import { taggedPhrasesOf, type AnnotatedDocument, type TaggedFormat } from './format';
import { taggedTokens } from './tagged-tokens';

function recordOf(document: AnnotatedDocument, columns: string[]) {
  const tokens = taggedTokens(document);
  const { present, absent } = taggedPhrasesOf(document);
  return {
    id: document.id,
    document: tokens.map(({ token }) => token),
    doc_bio_tags: tokens.map(({ tag }) => tag),
    extractive_keyphrases: present,
    abstractive_keyphrases: absent,
    columns: columnsField(document, columns),
  };
}

export const huggingFace: TaggedFormat = {
  label: 'Hugging Face',
  description: 'Tokens and their tags, as in its keyphrase data sets',
  extension: 'jsonl',
  write: (documents, { columns }) => writeJsonLines(documents.map((each) => recordOf(each, columns))),
};
