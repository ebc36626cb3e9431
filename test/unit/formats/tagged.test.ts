import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { keyphraseFormats } from '#shared/formats/keyphrases';
import { fileOf } from '#shared/formats/tagged/file-of';
import { annotationFormats } from '#shared/formats/tagged/formats';
import { readFile } from './read-file';

const { conll, brat, doccano, huggingface, abstracts } = annotationFormats;
const whole = { categories: ['Bad weather'], columns: [], isFirst: true, isLast: true };
const span = (start, end, ...categories) => ({ start, end, categories });
const flood = {
  id: '../a',
  text: '🌊🌊 flood alert.\r\nA wind-\r\nfarm, off-grid',
  matches: [span(5, 10, 'Bad weather'), span(21, 32)],
};

async function unzipped(parts) {
  const chunks = [];
  for await (const bytes of fileOf(parts)) chunks.push(bytes);
  const files = Object.entries(unzipSync(Buffer.concat(chunks)));
  return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

it('CoNLL has every token, with IOB2 tags and a blank line between sentences', () => {
  expect(conll.write([flood], whole).replaceAll('\t', ' ').split('\n')).toEqual([
    ...['🌊 O', '🌊 O', 'flood B-Bad_weather', 'alert O', '. O', ''],
    ...['A O', 'wind B-TERM', '- I-TERM', 'farm I-TERM', ', O', 'off O', '- O', 'grid O', '', ''],
  ]);
});

it('a span inside a written word, as after an Arabic clitic, is a token of its own', () => {
  expect(JSON.parse(huggingface.write([{ id: 'a', text: 'والنفط غال', matches: [span(1, 6)] }], whole))).toMatchObject({
    document: ['و', 'النفط', 'غال'],
    doc_bio_tags: ['O', 'B', 'O'],
  });
});

it('doccano counts UTF-16 units', () => {
  expect(JSON.parse(doccano.write([flood], whole)).label[0]).toEqual([5, 10, 'Bad weather']);
});

it('brat counts code points, and gets a safe name for each document', async () => {
  const later = brat.write([{ ...flood, id: '/A' }], { ...whole, isFirst: false });
  const files = await unzipped([brat.write([flood], whole), later]);
  expect(Object.keys(files)).toEqual(['annotation.conf', 'visual.conf', '_a.txt', '_a.ann', '_A~2.txt', '_A~2.ann']);
  expect(files['_a.txt']).toBe('🌊🌊 flood alert. \nA wind-  farm, off-grid');
  expect(files['_a.ann']).toBe('T1\tBad_weather 3 8\tflood\nT2\tTERM 19 30\twind-  farm\n');
});

it('refuses more documents than a zip holds', async () => {
  await expect(unzipped([Array(65_536).fill({ name: 'a.txt', text: '' })])).rejects.toThrow('65,535 files');
});

it('marks the longest of overlapping keyphrases, and still lists them all', () => {
  const phrases = [
    { phrase: 'wind', starts: [0], ends: [4] },
    { phrase: 'wind farm', starts: [0], ends: [9] },
    { phrase: 'energy', starts: [], ends: [] },
  ];
  const { write } = keyphraseFormats.find(({ label }) => label === 'Hugging Face');
  expect(JSON.parse(write([{ id: 'a', document: 0, title: '', text: 'wind farm news', phrases }]))).toMatchObject({
    doc_bio_tags: ['B', 'I', 'O'],
    extractive_keyphrases: ['wind', 'wind farm'],
    abstractive_keyphrases: ['energy'],
  });
});

const word = fc.constantFrom('wind', 'نفط', '🌊', 'é', '"', '\\', ';');
const corpora = fc.array(fc.array(word, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 4 });

it.each([abstracts, huggingface])('$label, written in parts, reads back as texts with keyphrases', (format) =>
  fc.assert(
    fc.asyncProperty(corpora, async (corpus) => {
      const given = corpus.map((words, i) => ({ id: `d${i}`, text: words.join(' '), keyphrases: [words[0]] }));
      const parts = [...given.map((each) => [{ ...each, matches: [span(0, each.keyphrases[0].length)] }]), []];
      const text = parts.map((part, i) =>
        format.write(part, { columns: [], isFirst: i === 0, isLast: i === given.length }),
      );
      expect((await readFile(`a.${format.extension}`, text.join(''))).documents).toEqual(given);
    }),
    { seed: 4, numRuns: 100 },
  ),
);

it('brat gets types that it leaves alone, and shows the names of their categories', async () => {
  const document = { id: 'a', text: 'oil', matches: [span(0, 3, 'طاقة')] };
  const files = await unzipped([brat.write([document], { ...whole, categories: ['Café', 'طاقة'] })]);
  expect(files['a.ann']).toBe('T1\tCategory_2 0 3\toil\n');
  expect(files['visual.conf']).toContain('Cafe | Café\nCategory_2 | طاقة\n');
});
