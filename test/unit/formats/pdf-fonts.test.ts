import { PDFDocument } from 'pdf-lib';
import { expect, it } from 'vitest';
import { readFile } from './read-file';

/** A page with these drawing commands, in which /F is Helvetica and /G is the font that `fontIn` makes. */
async function textOf(commands, fontIn) {
  const pdf = await PDFDocument.create();
  const { context } = pdf;
  const stream = (text) => context.register(context.stream(text));
  const F = { Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica' };
  const { node } = pdf.addPage([600, 800]);
  node.set(context.obj('Resources'), context.obj({ Font: { F, G: context.register(context.obj(fontIn(stream, F))) } }));
  node.set(context.obj('Contents'), stream(commands.map((each) => `BT ${each} Tj ET`).join('\n')));
  return (await readFile('a.pdf', await pdf.save())).texts[0];
}

it('a symbol in a Type 3 font does not draw the lines around it into its own', async () => {
  const bitmap = (stream) => ({
    Type: 'Font',
    Subtype: 'Type3',
    FontMatrix: [1, 0, 0, 1, 0, 0],
    FontBBox: [0, 0, 1000, 1000],
    FirstChar: 120,
    LastChar: 120,
    Widths: [45],
    Encoding: { Differences: [120, 'x'] },
    CharProcs: { x: stream('45 0 0 0 45 60 d1 0 0 45 60 re f') },
  });
  const commands = [
    '/F 10 Tf 60 700 Td (The kiln is fired until)',
    '/F 10 Tf 50 688 Td (the cone)',
    '/G 0.12 Tf 93 688 Td (x)',
    '/F 10 Tf 50 676 Td (bends over and melts.)',
  ];
  expect((await textOf(commands, bitmap)).replace(/\s+/g, ' ')).toBe(
    'The kiln is fired until the cone x bends over and melts.',
  );
});

it('a shadda with a vowel stays within its word', async () => {
  // From left to right: sin, ra, shadda with kasra, dal.
  const map = '4 beginbfchar <61> <0633> <62> <0631> <63> <FC62> <64> <062F> endbfchar';
  const arabic = (stream, F) => ({
    ...F,
    FirstChar: 97,
    LastChar: 100,
    Widths: [500, 500, 0, 500],
    ToUnicode: stream(`begincmap 1 begincodespacerange <00> <FF> endcodespacerange ${map} endcmap`),
  });
  const commands = ['50 700 Td (a)', '54 703 Td (c)', '55 700 Td (b)', '60 700 Td (d)'].map(
    (each) => `/G 10 Tf ${each}`,
  );
  expect((await textOf(commands, arabic)).replace(/\p{M}/gu, '')).toBe('درس');
});
