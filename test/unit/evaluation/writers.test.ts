import { expect, test } from 'vitest';
import type { Table } from '#shared/report/report';
import { TABLE_FORMATS } from '#shared/report/writers/formats';

const table: Table = {
  id: 'summary',
  title: '50% of <b>R&D</b>',
  columns: [
    { label: 'Term', type: 'terms' },
    { label: 'P@2', type: 'score' },
  ],
  rows: [
    ['=sum(a|b)', 2 / 3],
    ['[x]\n\\input{a_b}', null],
  ],
  notes: ['Exact matching.'],
};
const [csv, markdown, latex] = TABLE_FORMATS.map(({ write }) => write(table));

test('CSV keeps whole numbers, disarms formulas and ends with the notes', () => {
  expect(csv).toContain("Term,P@2\r\n'=sum(a|b),0.6666666666666666\r\n");
  expect(csv).toMatch(/Exact matching\.\r\n$/);
});

test('Markdown keeps text in its cell and out of the markup', () => {
  expect(markdown.split('\n')).toEqual([
    String.raw`### 50% of \<b\>R\&D\</b\>`,
    '',
    '| Term | P@2 |',
    '| --- | --: |',
    String.raw`| =sum(a\|b) | 0.667 |`,
    String.raw`| \[x\] \\input{a\_b} | – |`,
    '',
    'Exact matching.',
    '',
  ]);
});

test('LaTeX runs no command of the text', () => {
  expect(latex).toContain(String.raw`\caption{50\% of \textless{}b\textgreater{}R\&D\textless{}/b\textgreater{}}`);
  expect(latex).toContain(String.raw`{[}x] \textbackslash{}input\{a\_b\} & -- \\`);
  expect(latex).toContain('Exact matching.');
});

test('LaTeX gives pdfLaTeX no letter that would stop it', () => {
  const written = TABLE_FORMATS[2].write({ ...table, title: 'café نفط' });
  expect(written).toContain(String.raw`\caption{café \unicodetext{نفط}{U+0646 U+0641 U+0637}}`);
  expect(written).toContain(String.raw`\providecommand{\unicodetext}`);
});
