import { gzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '#shared/user-error';
import { readFile } from './read-file';

const runs = { seed: 20, numRuns: 150 };
const pieces = [
  'a',
  'é',
  'ع',
  '🌊',
  ' ',
  ',',
  ';',
  '\t',
  '|',
  '"',
  '\\',
  '\n',
  '\r\n',
  '{',
  ']',
  ':1234567890123456789',
];
const text = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1 }).filter((value) => value.trim() !== '');
const corpus = fc
  .array(text, { minLength: 1, maxLength: 8 })
  .map((texts) => texts.map((text, i) => ({ id: `d${i}`, text })));

const table = (delimiter) => (documents) => stringify(documents, { header: true, delimiter, quoted_match: /[\r\n]/ });
const jsonLines = (documents) => documents.map((document) => JSON.stringify(document)).join('\r\n');
const writers = Object.entries({
  'a.jsonl': jsonLines,
  'a.jsonl.gz': (documents) => gzipSync(jsonLines(documents)),
  'a.json': (documents) => JSON.stringify(documents, null, 2),
  'a.csv': table(','),
  'semicolons.csv': table(';'),
  'a.tsv': table('\t'),
});

test.each(writers)('%s gives back what was written, however its bytes arrive', (name, write) =>
  fc.assert(
    fc.asyncProperty(corpus, fc.integer({ min: 1, max: 40 }), async (documents, pieceSize) => {
      expect((await readFile(name, write(documents), {}, pieceSize)).documents).toEqual(documents);
    }),
    runs,
  ),
);

test.each(writers)('a damaged %s gives documents, or one line that names it', (name, write) =>
  fc.assert(
    fc.asyncProperty(corpus, fc.nat(), fc.nat(20), text, async (documents, place, cut, insert) => {
      const whole = Buffer.from(write(documents));
      const at = place % whole.length;
      const damaged = Buffer.concat([whole.subarray(0, at), Buffer.from(insert), whole.subarray(at + cut)]);
      const outcome = await readFile(name, damaged).catch((error) => error);
      if (outcome instanceof UserError) expect(outcome.message).toMatch(new RegExp(`^${name}[:,][^\n]+$`));
      else expect(outcome).toHaveProperty('documents.0.text');
    }),
    runs,
  ),
);
