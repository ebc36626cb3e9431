import fc from 'fast-check';
import { expect, it } from 'vitest';
import { liwc } from '#shared/formats/lexicon/liwc';
import { readLexicon } from '#shared/formats/lexicon/read-lexicon';
import { skos } from '#shared/formats/lexicon/skos';
import { spacy } from '#shared/formats/lexicon/spacy';
import { patternsOf } from '#shared/formats/lexicon/spacy-tokens';
import { tbx } from '#shared/formats/lexicon/tbx';
import { NO_DETAILS } from '#shared/lexicon/editing/entry';
import { tidy } from '#shared/text/typed-list';
import { memoryFile } from './memory-file';

const runs = { seed: 3, numRuns: 200 };
const read = async (name, text) => (await readLexicon(memoryFile(name, text))).entries;
const lexiconOf = (entries, name = 'Wind') => ({
  name,
  categories: [...new Set(entries.flatMap(({ categories = [] }) => categories))].map((name) => ({ name })),
  entries: entries.map((entry) => ({ ...NO_DETAILS, ...entry })),
});
const phraseOf = (...units) =>
  fc
    .string({ unit: fc.constantFrom(...units), maxLength: 6 })
    .map(tidy)
    .filter(Boolean);
const anyPhrase = phraseOf(...`%*#-'"\\(<. a7ن🌊`);
const entriesOf = (fields) =>
  fc.uniqueArray(fc.record({ categories: fc.uniqueArray(anyPhrase, { maxLength: 3 }), ...fields }), {
    selector: ({ term }) => term,
    minLength: 1,
    maxLength: 5,
  });

it('a LIWC dictionary gives back its terms and categories', () =>
  fc.assert(
    fc.asyncProperty(entriesOf({ term: anyPhrase }), async (entries) => {
      expect(await read('a.dic', liwc.write(lexiconOf(entries)))).toMatchObject(entries);
    }),
    runs,
  ));

it('spaCy patterns give back their terms, categories and variants', () => {
  const variants = fc.uniqueArray(phraseOf(...'bé ', 'turb* '), { maxLength: 2 });
  return fc.assert(
    fc.asyncProperty(entriesOf({ term: anyPhrase, variants }), async (entries) => {
      expect(await read('a.jsonl', spacy.write(lexiconOf(entries)))).toMatchObject(entries);
    }),
    runs,
  );
});

// The cuts are those of spaCy 3.8's English tokeniser.
it.each([
  ['Wind-Farm', [{ LOWER: 'wind' }, { ORTH: '-', OP: '?' }, { LOWER: 'farm' }]],
  ["don't", [{ LOWER: 'do', SPACY: false }, { LOWER: { IN: ["n't", 'n’t'] } }]],
  ['cannot', [{ LOWER: 'can', SPACY: false }, { LOWER: 'not' }]],
  ['youre', [{ LOWER: 'you', SPACY: false }, { LOWER: 're' }]],
  ['COVID-19', [{ LOWER: 'covid-19' }]],
  ['24/7', [{ LOWER: '24/7' }]],
  ['R&D', [{ ORTH: 'R&D' }]],
  [';-)', [{ LOWER: ';-)' }]],
  ['F#', [{ LOWER: 'f', SPACY: false }, { LOWER: '#' }]],
  ['#wind', [{ ORTH: '#', OP: '?' }, { LOWER: 'wind' }]],
  ['d*mn*', [{ LOWER: { REGEX: '^d\\*mn' } }]],
  ['*mill', [{ LOWER: { REGEX: 'mill$' } }]],
  ['风力', '风力'],
])('splits %s as spaCy does', (term, pattern) => expect(patternsOf(term)).toContainEqual(pattern));

it('spaCy patterns give back how their terms match, and those of others match as in spaCy', async () => {
  const entries = [
    { term: 'Gale', letterCase: 'exact', forms: 'all' },
    { term: 'mill', extent: 'inside' },
    { term: 'off-*' },
  ];
  expect(await read('a.jsonl', spacy.write(lexiconOf(entries)))).toMatchObject(entries);
  const rules = [[{ ORTH: 'Gale' }], [{ LEMMA: 'blow' }]].map((pattern) => JSON.stringify({ label: 'A', pattern }));
  expect(await read('a.jsonl', rules.join('\n'))).toMatchObject([
    { forms: 'written', letterCase: 'exact' },
    { forms: 'auto', letterCase: 'any' },
  ]);
});

it("reads other people's patterns, whose ids are not terms", async () => {
  const rules = [
    { label: 'PART', pattern: 'rotor hub', id: 'p1' },
    { label: 'PLACE', pattern: [{ lower: { IN: ['wind', 'solar'] } }, { IS_PUNCT: true, OP: '?' }, { LEMMA: 'farm' }] },
  ];
  expect(await read('a.jsonl', rules.map((rule) => JSON.stringify(rule)).join('\r\n'))).toMatchObject([
    { term: 'rotor hub', categories: ['PART'] },
    { term: 'wind farm', categories: ['PLACE'] },
    { term: 'solar farm' },
  ]);
});

it('reads a dictionary with nested categories, spaces for tabs and conditional codes', async () => {
  const text = '\ufeff%\t\r\n01\tWeather\r\n\t2 Strong wind\r\n%\r\n\r\ngale force 1 02\r\nblow*\t1\t<up>2/1\r\n';
  expect(await read('a.dic', text)).toMatchObject([
    { term: 'gale force', categories: ['Weather', 'Strong wind'], contextual: false },
    { term: 'blow*', categories: ['Weather'], contextual: true },
  ]);
});

it.each([
  ['a.dic', '2\nrotor/S\nhub', 'between two lines of %'],
  ['a.dic', '%\n1\tParts\n%\nrotor\t2', 'line 4: "2" is not the number of a category'],
  ['a.jsonl', '{"label": "X", "pattern": [{"POS": "NOUN"}]}', 'line 1: this pattern does not spell out'],
  ['a.jsonl', '\n{"text": "rotor"}', 'line 2: expected a spaCy pattern'],
  ['a.tbx', '<tbx/>', 'not a kind of lexicon that Lexloom reads'],
])('refuses %s: %j', (name, text, message) => expect(read(name, text)).rejects.toThrow(message));

it('refuses a short file of patterns that spell out too many terms', () => {
  const line = JSON.stringify({ label: 'X', pattern: Array(3).fill({ LOWER: { IN: [...'abcdefghij'] } }) });
  return expect(read('a.jsonl', `${line}\n`.repeat(50_000))).rejects.toThrow('over 100,000 terms');
});

const awkward = lexiconOf([{ term: '<b> & "c"', variants: ['<b> & "c"', 'd\\'], note: 'e\n\0', categories: ['f> .'] }]);

it('keeps text as text in TBX', () => {
  const xml = tbx.write(awkward, 'nl');
  expect(xml).toContain('<term>&lt;b&gt; &amp; &quot;c&quot;</term>');
  expect(xml).toContain('<note>e\n\ufffd</note>\n        <langSec xml:lang="nl">');
});

it('keeps text as text in SKOS, and never repeats the preferred label', () => {
  const turtle = skos.write(awkward, 'nl');
  expect(turtle).toContain(
    String.raw`skos:prefLabel "<b> & \"c\""@nl ;` + '\n' + String.raw`  skos:altLabel "d\\"@nl ;`,
  );
  expect(turtle).toContain('<#category-f%3E%20.> a skos:Collection');
  expect(turtle).toContain('skos:member <#term-%3Cb%3E%20%26%20%22c%22> .');
});
