import { asOneWord, NO_CATEGORY } from './category-labels';
import { inCodePoints, spanLabelOf, type AnnotatedDocument, type TaggedFormat } from './format';
import { columnsField } from './kept-columns';

const LONGEST_NAME = 50;

/** brat wants line feeds alone, and none inside a span. One character takes the place of each, so no offset moves. */
function plainText({ text, matches }: AnnotatedDocument): string {
  const pieces = matches.flatMap(({ start, end }, i) => [
    text.slice(i > 0 ? matches[i - 1].end : 0, start),
    text.slice(start, end).replace(/\s/g, ' '),
  ]);
  return [...pieces, text.slice(matches.at(-1)?.end)].join('').replaceAll('\r\n', ' \n').replaceAll('\r', '\n');
}

/** brat rewrites a type that is not ASCII. Such a category gets a number, and visual.conf shows it under its name. */
function typesOf(categories: readonly string[]): Map<string, string> {
  const types = new Map<string, string>();
  const taken = new Set<string>();
  for (const name of new Set([...categories, NO_CATEGORY])) {
    let type = asOneWord(name.normalize('NFKD').replace(/\p{M}/gu, ''));
    for (let number = types.size + 1; taken.has(type) || !/^\w[\w-]*$/.test(type); number++)
      type = `Category_${number}`;
    taken.add(type);
    types.set(name, type);
  }
  return types;
}

function configurationOf(types: Map<string, string>) {
  const labels = Array.from(types, ([name, type]) => `${type} | ${name.replace(/[|\s]+/g, ' ')}\n`).join('');
  return [
    {
      name: 'annotation.conf',
      text: `[entities]\n${[...types.values()].join('\n')}\n\n[relations]\n\n[events]\n\n[attributes]\n`,
    },
    { name: 'visual.conf', text: `[labels]\n${labels}\n[drawing]\n` },
  ];
}

function filesOf(document: AnnotatedDocument, types: Map<string, string>, columns: string[]) {
  const text = plainText(document);
  const { id, matches } = document;
  const stem = Array.from(asOneWord(id)).slice(0, LONGEST_NAME).join('');
  const lines = inCodePoints(text, matches).map((span, i) => {
    const covered = text.slice(matches[i].start, matches[i].end);
    return `T${i + 1}\t${types.get(spanLabelOf(span)) ?? NO_CATEGORY} ${span.start} ${span.end}\t${covered}\n`;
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
    const types = typesOf(categories);
    return [...(isFirst ? configurationOf(types) : []), ...documents.flatMap((each) => filesOf(each, types, columns))];
  },
};
