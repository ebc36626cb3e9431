import fc from 'fast-check';
import { expect, it } from 'vitest';
import { csv } from '#shared/formats/lexicon/csv';
import { json } from '#shared/formats/lexicon/json';
import { readLexicon } from '#shared/formats/lexicon/read-lexicon';
import { NO_DETAILS, STATUS_IDS } from '#shared/lexicon/editing/entry';
import { tidy } from '#shared/text/typed-list';
import { memoryFile } from './memory-file';
import { workbook } from './workbook';

const read = (name, text) => readLexicon(memoryFile(name, text));

const unit = fc.constantFrom(...`=+-@'",;|\\ *a7ن🌊＝\n\t`, 'term', 'text', 'id');
const free = fc.string({ unit, maxLength: 5 }).map((text) => text.trim());
const phrase = free.map(tidy).filter(Boolean);
const phrases = fc.uniqueArray(phrase, { maxLength: 3 });
const lexicons = phrases.chain((names) =>
  fc.record({
    name: fc.constant('Wind'),
    categories: fc.constant(names.map((name, i) => ({ name, color: `#00aa0${i}` }))),
    entries: fc.uniqueArray(
      fc.record({
        term: phrase,
        status: fc.constantFrom(...STATUS_IDS),
        categories: fc.shuffledSubarray(names),
        weight: fc.option(fc.double({ noNaN: true, noDefaultInfinity: true }).map((weight) => weight + 0)),
        contextual: fc.boolean(),
        note: free,
        definition: free.map((text) => `${text}.`),
        definitionSource: free,
        example: free.map((text) => `${text}!`),
        exampleSource: free,
        broader: phrases,
        variants: phrases,
        exceptions: phrases,
        forms: fc.constantFrom('auto', 'all', 'written'),
        letterCase: fc.constantFrom('auto', 'any', 'exact'),
        extent: fc.constantFrom('auto', 'word', 'inside'),
        droppedForms: phrases,
        author: free,
        time: fc.nat(2e12),
      }),
      { selector: ({ term }) => term, minLength: 1, maxLength: 5 },
    ),
  }),
);

it.each([csv, json])('$label gives back all that was written', async ({ write, extensions }) => {
  const roundTrips = fc.asyncProperty(lexicons, async (lexicon) => {
    const back = await read(`Wind.${extensions[0]}`, write(lexicon));
    expect({ ...back, categories: new Set(back.categories) }).toEqual({
      ...lexicon,
      categories: new Set(lexicon.categories),
    });
  });
  await fc.assert(roundTrips, { seed: 1, numRuns: 300 });
});

it('writes a formula and a quoted Arabic term as one cell of text each, and reads them back', async () => {
  const terms = ['نفط, "خام"', '=cmd'];
  const text = csv.write({
    name: '',
    categories: [],
    entries: terms.map((term) => ({ ...NO_DETAILS, term, status: 'accepted', author: '', time: 0 })),
  });
  expect(text).toContain('\r\n"نفط, ""خام""",accepted,');
  expect(text).toContain("\r\n'=cmd,accepted,");
  expect((await read('a.csv', text)).entries.map(({ term }) => term)).toEqual(terms);
});

it.each([
  ['a.txt', '\ufeffrotor\r\n\r\n wind  farm \r\nrotor'],
  ['a.txt', 'rotor, wind farm\n'],
  ['a.csv', 'rotor\nwind farm\n'],
  ['a.csv', 'Word\nrotor\nwind farm\n'],
  ['a.tsv', 'count\tTerm\n3\trotor\n2\twind farm\n'],
  ['a.json', '["rotor", "wind farm"]'],
])('reads the list %s: %j', async (name, text) => {
  expect((await read(name, text)).entries).toMatchObject([
    { term: 'rotor', status: 'accepted' },
    { term: 'wind farm' },
  ]);
});

it('reads a spreadsheet with a title, semicolons, decimal commas and a row for each category', async () => {
  const { entries, categories } = await read(
    'a.csv',
    'My terms\n\nTerm;Category;Severity\nrotor;Parts;7,5\n;;\nrotor;Noise;\n',
  );
  expect(entries).toMatchObject([{ term: 'rotor', weight: 7.5, categories: ['Parts', 'Noise'] }]);
  expect(categories).toHaveLength(2);
});

it('reads dates and weights as a spreadsheet spells them', async () => {
  const { entries } = await read('a.csv', 'term,decided_at,weight\nrotor,01/02/2024,n/a\nhub,25/03/2024,−٢\n');
  expect(entries).toMatchObject([
    { time: Date.UTC(2024, 1, 1), weight: null },
    { time: Date.UTC(2024, 2, 25), weight: -2 },
  ]);
});

it.each([
  ['a.csv', 'term,decided_at\nrotor,01/02/2024', 'line 2: decided_at is "01/02/2024", not a date such as'],
  ['a.csv', 'term,weight\nrotor,high', 'a.csv, line 2: weight is "high", not a number.'],
  ['a.csv', 'term,status\nrotor,maybe', 'line 2: status is "maybe"'],
  ['a.csv', 'term,status\nrotor,accepted\nrotor,rejected', 'listed twice, with different statuses'],
  ['a.csv', 'term,note\nwind, sun,free', 'line 2: 3 cells in a table of 2'],
  ['a.txt', ' \n', 'holds no terms'],
  ['a.json', '{', 'not valid JSON'],
  ['a.json', '{"terms": []}', 'lexloom-lexicon'],
  ['a.json', '{"format": "lexloom-lexicon", "version": 3}', 'version 3'],
  ['a.json', '{"format": "lexloom-lexicon", "version": 1, "terms": [{"term": 3}]}', 'terms[0].term'],
  ['a.pdf', '', 'It reads .csv'],
])('refuses %s: %j', (name, text, message) => expect(read(name, text)).rejects.toThrow(message));

const termsIn = async (name, content) => (await read(name, content)).entries.map(({ term }) => term);

it('reads a table that a spreadsheet saved as text', async () => {
  expect((await read('a.txt', 'Term\tWeight\r\nwind\t2\r\n')).entries).toMatchObject([{ term: 'wind', weight: 2 }]);
});

it('reads the sheet with the terms, and does not choose between two', async () => {
  const Terms = [['term'], ['wind']];
  const Notes = [['to do'], ['ask'], ['check']];
  expect(await termsIn('a.xlsx', workbook({ Notes, Terms }))).toEqual(['wind']);
  await expect(read('a.xlsx', workbook({ Terms, Draft: Terms }))).rejects.toThrow('"Terms", "Draft" hold terms');
  await expect(read('a.xlsx', workbook({ Notes, List: [['wind']] }))).rejects.toThrow('no column headed "term"');
});

it('refuses a total at the foot of the weights, and keeps "total" where it is a term', async () => {
  const table = (last) => `term;weight;status\nwind;1,5;seed\nrain;2;\n${last}\n`;
  await expect(read('a.csv', table('Total;3,5;'))).rejects.toThrow('"Total", on line 4, seems to sum up');
  for (const last of ['total;1;', 'total;;', 'total;3,5;accepted', 'total;3,5;\nhail;1;']) {
    expect(await termsIn('a.csv', table(last))).toContain('total');
  }
});
