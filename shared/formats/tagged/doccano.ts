import { writeJsonLines } from '../../files/write-json-lines';
import { spanLabelOf, type TaggedFormat } from './format';

/** doccano places its labels in the browser, and so counts UTF-16 units, though it is written in Python. */
export const doccano: TaggedFormat = {
  label: 'doccano',
  description: 'To import into a sequence labelling project',
  extension: 'jsonl',
  write: (documents) =>
    writeJsonLines(
      documents.map(({ id, text, matches }) => ({
        id,
        text,
        label: matches.map((span) => [span.start, span.end, spanLabelOf(span)]),
      })),
    ),
};
