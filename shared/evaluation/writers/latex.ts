import { formatCell, isNumeric, type ReportColumn, type Table } from '../report';

const SPELLED_OUT: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '–': '--',
  // At the start of a row, these would be read as arguments of the line break before it.
  '[': '{[}',
  '*': '{*}',
};

const escape = (text: string) =>
  text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[\\~^<>|–[*&%$#_{}]/g, (mark) => SPELLED_OUT[mark] ?? `\\${mark}`);

const alignment = (column: ReportColumn) =>
  isNumeric(column) ? 'r' : column.type === 'terms' ? 'p{0.25\\linewidth}' : 'l';

/** A `table` environment that needs no package. */
export function writeLatex({ title, columns, rows, notes }: Table): string {
  const line = (cells: string[]) => `${cells.map(escape).join(' & ')} \\\\`;
  return [
    '\\begin{table}',
    '\\centering',
    `\\caption{${escape(title)}}`,
    `\\begin{tabular}{${columns.map(alignment).join('')}}`,
    '\\hline',
    line(columns.map(({ label }) => label)),
    '\\hline',
    ...rows.map((row) => line(row.map((cell, i) => formatCell(cell, columns[i])))),
    '\\hline',
    '\\end{tabular}',
    `\\par\\smallskip{\\footnotesize ${escape(notes.join(' '))}\\par}`,
    '\\end{table}\n',
  ].join('\n');
}
