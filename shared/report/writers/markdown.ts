import { formatCell, isNumeric, type Table } from '../report';

/** On one line, with nothing that Markdown reads as markup, HTML, mathematics or a link. */
export const escapeMarkdown = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~&#$]|:(?=\/\/)|(?<=www)\./gi, '\\$&');

export function writeMarkdown({ title, columns, rows, notes }: Table): string {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |\n`;
  return [
    `### ${escapeMarkdown(title)}\n\n`,
    line(columns.map(({ label }) => escapeMarkdown(label))),
    line(columns.map((column) => (isNumeric(column) ? '--:' : '---'))),
    ...rows.map((row) => line(row.map((cell, i) => escapeMarkdown(formatCell(cell, columns[i]))))),
    notes.length > 0 ? `\n${notes.map(escapeMarkdown).join('\n')}\n` : '',
  ].join('');
}
