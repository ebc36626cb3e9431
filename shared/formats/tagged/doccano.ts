import { columnsField } from './kept-columns';
import { writeJsonLines } from '../../files/write-json-lines';
import { spanLabelOf, type TaggedFormat } from './format';

/** doccano places its labels in the browser, and so counts UTF-16 units, though it is written in Python. */
export const doccano: TaggedFormat = {
  label: 'doccano',
  description: 'To import into a sequence labelling project',
  extension: 'jsonl',
  write: (documents, { columns }) =>
    writeJsonLines(
      documents.map(({ id, text, matches }, i) => ({
        id,
        text,
        label: matches.map((span) => [span.start, span.end, spanLabelOf(span)]),
        columns: columnsField(documents[i], columns),
      })),
    ),
};
