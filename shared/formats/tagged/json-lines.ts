import { writeJsonLines } from '../../files/write-json-lines';
import { inCodePoints, type TaggedDocument, type TaggedFormat } from './format';

export const jsonLines: TaggedFormat<TaggedDocument> = {
  label: 'JSON Lines',
  description: 'The text, with the offsets of each match',
  extension: 'jsonl',
  write: (documents) =>
    writeJsonLines(documents.map((each) => ({ ...each, matches: inCodePoints(each.text, each.matches) }))),
};
