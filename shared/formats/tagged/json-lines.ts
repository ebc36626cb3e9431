import { columnsField } from './kept-columns';
import { writeJsonLines } from '../../files/write-json-lines';
import { inCodePoints, type TaggedDocument, type TaggedFormat } from './format';

export const jsonLines: TaggedFormat<TaggedDocument> = {
  label: 'JSON Lines',
  description: 'The text, with the offsets of each match',
  extension: 'jsonl',
  write: (documents, { columns }) =>
    writeJsonLines(
      documents.map((each) => ({
        ...each,
        columns: columnsField(each, columns),
        matches: inCodePoints(each.text, each.matches),
      })),
    ),
};
