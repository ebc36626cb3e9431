import { columnsField } from './kept-columns';
import { asOneWord, NO_CATEGORY } from './category-labels';
import { inCodePoints, spanLabelOf, type AnnotatedDocument, type TaggedFormat } from './format';

const LONGEST_NAME = 50;

/** brat wants line feeds alone, and none inside a span. One character takes the place of each, so no offset moves. */
function plainText({ text, matches }: AnnotatedDocument): string {
  const pieces = matches.flatMap(({ start, end }, i) => [
    text.slice(i > 0 ? matches[i - 1].end : 0, start),
    text.slice(start, end).replace(/\s/g, ' '),
  ]);
  return [...pieces, text.slice(matches.at(-1)?.end)].join('').replaceAll('\r\n', ' \n').replaceAll('\r', '\n');
}

function filesOf(document: AnnotatedDocument, columns: string[]) {
  const text = plainText(document);
  const { id, matches } = document;
  const stem = Array.from(asOneWord(id)).slice(0, LONGEST_NAME).join('');
  const lines = inCodePoints(text, matches).map((span, i) => {
    const covered = text.slice(matches[i].start, matches[i].end);
    return `T${i + 1}\t${asOneWord(spanLabelOf(span))} ${span.start} ${span.end}\t${covered}\n`;
  });
  return [
    { name: `${stem}.txt`, text },
    { name: `${stem}.ann`, text: lines.join('') },
    ...(columns.length > 0
      ? [{ name: `${stem}.json`, text: JSON.stringify({ id, columns: columnsField(document, columns) }) }]
      : []),
  ];
}

export const brat: TaggedFormat = {
  label: 'brat',
  description: 'A zip with a .txt and an .ann file for each document',
  extension: 'zip',
  write(documents, { categories, columns, isFirst }) {
    const types = [...new Set([...categories, NO_CATEGORY].map(asOneWord))].join('\n');
    const text = `[entities]\n${types}\n\n[relations]\n\n[events]\n\n[attributes]\n`;
    return [
      ...(isFirst ? [{ name: 'annotation.conf', text }] : []),
      ...documents.flatMap((each) => filesOf(each, columns)),
    ];
  },
};
