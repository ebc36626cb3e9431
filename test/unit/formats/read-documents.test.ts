import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { degrees, PDFDocument, PDFHexString } from 'pdf-lib';
import { describe, expect, test } from 'vitest';
import { flowText } from '#shared/formats/documents/pdf/paragraphs';
import { readSourceDocuments } from '../../../electron/sources/read-documents';
import { inFolder } from '../../cli/lexloom';
import { readFile } from './read-file';

/** A PDF with pages of [text, x, y from the top, options]. */
async function pdfOf(pages, change = () => undefined) {
  const pdf = await PDFDocument.create();
  for (const texts of pages) {
    const page = pdf.addPage([600, 800]);
    for (const [text, x, y, options] of texts) page.drawText(text, { x, y: 800 - y, size: 10, ...options });
  }
  change(pdf);
  return pdf.save({ useObjectStreams: false });
}
const line = (name) => `${name} is one line of a column, and goes on`;
const column = (names, x, top) => [...names].map((name, i) => [line(name), x, top + 12 * i]);

describe('PDF', () => {
  test('is read column by column between full-width text, without heads, page numbers or stamps', async () => {
    const furniture = (page) => [
      [`Journal of Tests, page ${page}`, 50, 30],
      [`${page}`, 300, 780],
      ['draft', 20, 400, { rotate: degrees(90) }],
    ];
    const first = [
      ['Tidal Turbines', 200, 70, { size: 20 }],
      [`Abstract. ${line('x')} ${line('y')}.`, 50, 100],
    ];
    // Drawn row by row, with the right column starting a line higher.
    const columns = [...column('efgh', 310, 128), ...column('abcd', 50, 140)].sort((a, b) => a[2] - b[2]);
    const pdf = await pdfOf([
      [...furniture(1), ...first, ...columns],
      [...furniture(2), ...column('ijk', 310, 70), ['last.', 310, 106]],
    ]);
    const [{ title, text }] = (await readFile('paper.pdf', pdf)).documents;
    expect(title).toBe('Tidal Turbines');
    expect(text).toBe(`Abstract. ${line('x')} ${line('y')}.\n\n${[...'abcdefghijk'].map(line).join(' ')} last.`);
  });

  test('mends broken words and ligatures, and keeps real hyphens', async () => {
    const texts = ['the well-known classi-', 'ﬁcation is well-', 'known to anti-', 'Stokes people'];
    const pdf = await pdfOf([texts.map((text, i) => [text.replace('ﬁ', 'fi'), 50, 100 + 12 * i])]);
    expect((await readFile('a.pdf', pdf)).texts).toEqual([
      'the well-known classification is well-known to anti-Stokes people',
    ]);
    expect(
      flowText(['con\u00ad', 'text'].map((text, i) => ({ text, left: 0, right: 9, y: 12 * i, size: 10 }))).text,
    ).toBe('context');
  });

  test('gives Arabic in logical order, ligatures and embedded Latin included', async () => {
    const { texts } = await readFile('a.pdf', readFileSync(join(import.meta.dirname, '../../fixtures/arabic.pdf')));
    expect(texts[0].replace(/\s+/g, ' ')).toBe('الاقتصاد والسلام مع سالم لله تقرير 2024 السنوي عن OPEC Plus (النفط)');
  });

  test('an encrypted, scanned or damaged one is named with its cause, and the batch goes on', async () => {
    const lock = ({ context }) => {
      const key = PDFHexString.of('00'.repeat(32));
      context.trailerInfo.Encrypt = context.obj({ Filter: 'Standard', V: 1, R: 2, P: -1, O: key, U: key });
    };
    const good = await pdfOf([[['Water tunnel tests', 50, 100]]]);
    const files = {
      'in/locked.pdf': await pdfOf([[]], lock),
      'in/scan.pdf': await pdfOf([[]]),
      'in/cut.pdf': good.slice(0, 200),
      'in/z.pdf': good,
    };
    const { status, stdout, stderr } = inFolder(files).run('keyphrases in --format jsonl');
    expect([status, JSON.parse(stdout).id]).toEqual([0, 'z']);
    expect(stderr).toMatch(/^.*cut.pdf: damaged.*\n.*locked.pdf: encrypted.*\n.*scan.pdf: .*a scan.*\n/);
  });
});

test('HTML gives its visible text, with blocks apart', async () => {
  const html = `<html><head><title>Site</title><style>p{}</style></head><body><nav>Home</nav><h1>Tides &amp; <i>turbines</i></h1>
    <p>A <a href="/x">water</a> tun<b>nel</b>.<script>alert(1)</script></p><ul><li>rotor</li><li>blade</li></ul>`;
  const { documents } = await readFile('page.html', html);
  expect(documents).toEqual([{ id: 'page', title: 'Tides & turbines', text: 'A water tunnel.\n\nrotor\n\nblade' }]);
});

test('a Word file gives its paragraphs and title', async () => {
  const w = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const paragraph = (text, style) =>
    `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const docx = zipSync({
    'word/document.xml': strToU8(
      `<w:document ${w}><w:body>${paragraph('Tides', 'T')}${paragraph('One &lt;b&gt;', 'N')}${paragraph('Two', 'N')}</w:body></w:document>`,
    ),
    'word/styles.xml': strToU8(
      `<w:styles ${w}><w:style w:type="paragraph" w:styleId="T"><w:name w:val="Title"/></w:style></w:styles>`,
    ),
  });
  expect((await readFile('a.docx', docx)).documents).toEqual([{ id: 'a', title: 'Tides', text: 'One <b>\n\nTwo' }]);
  await expect(readFile('a.docx', 'plain')).rejects.toThrow('a.docx: damaged');
});

test.each([
  ['a text with a key file', { 'a.txt': 'Tidal turbines', 'a.key': 'tidal turbine\r\nwater, deep\r\n' }],
  ['folders of texts and keys', { 'docs/a.txt': 'Tidal turbines', 'keys/a.key': 'tidal turbine\nwater, deep' }],
  [
    'Inspec',
    {
      'a.abstr': 'A\r\n\ttitle\r\nTidal\r\n\tturbines\r\n',
      'a.uncontr': 'tidal\r\n\tturbine; water, deep\r\n',
      'a.contr': 'x',
    },
  ],
  [
    'Inspec with old Mac line endings',
    { 'a.abstr': 'A\rTidal \r\tturbines', 'a.uncontr': 'tidal\r\tturbine; water, deep' },
  ],
  [
    'Hugging Face',
    {
      'a.jsonl':
        '{"document": ["Tidal", "turbines"], "extractive_keyphrases": ["tidal turbine"], "abstractive_keyphrases": ["water, deep"]}',
    },
  ],
  [
    "the Arabic paper's JSON",
    {
      'a.json':
        '[{"title": "T", "abstract": "Tidal turbines", "keyPhrases": ["tidal turbine", "water, deep"], "topic": "X"}]',
    },
  ],
  ['a table', { 'a.csv': 'Text,Keywords\nTidal turbines,"tidal turbine; water, deep"' }],
])('keyphrases come with %s', async (_, files) => {
  const documents = [];
  const warnings = [];
  for await (const document of readSourceDocuments([inFolder(files).folder], {}, undefined, (line) =>
    warnings.push(line),
  ))
    documents.push(document);
  expect(documents).toMatchObject([{ text: 'Tidal turbines', keyphrases: ['tidal turbine', 'water, deep'] }]);
  expect(warnings).toEqual([]);
});
