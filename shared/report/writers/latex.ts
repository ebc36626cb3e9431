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

/** Runs of characters that pdfLaTeX has not set up, or not in its default font encoding. */
const BEYOND = String.raw`[^ -~À-ÏÑ-Ýß-ïñ-ýÿ-ăĆ-ďĒ-ėĚ-ĥĨ-ĭİıŁ-ňŌ-ťŨ-űŴ-ž–—‘’“”…·°§¡¿±]`;
const FOREIGN = new RegExp(`${BEYOND}+(?: ${BEYOND}+)*`, 'gu');
/** XeLaTeX and LuaLaTeX take the text itself, and pdfLaTeX, which would stop at it, its code points. */
const UNICODE_COMMAND = [
  '% Other scripts need XeLaTeX or LuaLaTeX, and a font that has them. pdfLaTeX prints their code points.',
  String.raw`\providecommand{\unicodetext}[2]{\ifdefined\Umathcode#1\else#2\fi}`,
];

const codePoints = (text: string) =>
  Array.from(text, (each) => `U+${(each.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`).join(' ');

const escape = (text: string) =>
  text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\\~^<>|–[*&%$#_{}]/g, (mark) => SPELLED_OUT[mark] ?? `\\${mark}`)
    .replace(FOREIGN, (run) => `\\unicodetext{${run}}{${codePoints(run)}}`);

const alignment = (column: ReportColumn) =>
  isNumeric(column) ? 'r' : column.type === 'terms' ? 'p{0.25\\linewidth}' : 'l';

/** A `table` environment that needs no package. */
export function writeLatex({ title, columns, rows, notes }: Table): string {
  const line = (cells: string[]) => `${cells.map(escape).join(' & ')} \\\\`;
  const lines = [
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
  ];
  const definitions = lines.some((each) => each.includes('\\unicodetext')) ? UNICODE_COMMAND : [];
  return ['\\begin{table}', ...definitions, ...lines, '\\end{table}\n'].join('\n');
}
