import { writeJsonLines } from '../../files/write-json-lines';
import { inCodePoints, type TaggedDocument, type TaggedFormat } from './format';
import { columnsField } from './kept-columns';

export const jsonLines: TaggedFormat<TaggedDocument> = {
  label: 'JSON Lines',
  description: 'The text, with the offsets of each match',
  extension: 'jsonl',
  write: (documents, { columns }) =>
    writeJsonLines(
      documents.map((each) => {
        const { id, title, date, text, words, matches } = each;
        return {
          id,
          title,
          date,
          text,
          columns: columnsField(each, columns),
          words,
          matches: inCodePoints(text, matches),
        };
      }),
    ),
};
