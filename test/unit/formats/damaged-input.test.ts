import { NO_DETAILS } from '#shared/lexicon/editing/entry';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readPredictions } from '#shared/evaluation/read-imported';
import { formatOf, formats } from '#shared/formats/documents/readers';
import { lexiconFormats } from '#shared/formats/lexicon/formats';
import { readLexicon } from '#shared/formats/lexicon/read-lexicon';
import { readPacketPage } from '#shared/formats/ratings/packet-page';
import { parseRatingsFile } from '#shared/formats/ratings/ratings-file';
import { readRatingTable } from '#shared/formats/ratings/read-ratings';
import { unattended } from '#shared/job';
import { RatingCollector } from '#shared/ratings/analysis/rating-collector';
import { UserError } from '#shared/user-error';
import { readVectors } from '#shared/vectors/read-vectors';
import { memoryFile } from './memory-file';
import { readFile } from './read-file';
import { workbook } from './workbook';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
const json = JSON.stringify;

const post = { id: 'a1', title: 'Wind', date: '2024-03-25', text: 'سعر "النفط" 🌊', keyphrases: ['wind'] };
const tweet = { id_str: '17', full_text: 'Wind &amp; sun', created_at: 'Mon Mar 25 14:00:00 +0000 2024' };
const toot = { id: '1', content: '<p>Wind &amp; sun</p>', created_at: '2024-03-25T14:00:00Z', account: {}, uri: 'a' };
const table = 'Posts\n\nid,date,text\n1,25/03/2024,"Wind, ""sun""\nand rain"\n2,45376,نفط\n';
const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const DOCUMENTS = {
  'a.jsonl': `${json(post)}\n${json(post)}`,
  'a.jsonl.gz': gzipSync(json(post)),
  'a.json': json({ data: [post, post] }, null, 1),
  'mastodon.json': json([toot]),
  'bluesky.jsonl': json({ did: 'a', commit: { rkey: 'b', record: { text: 'Wind', createdAt: '2024-03-25' } } }),
  'reddit.jsonl': json({ id: 'a', subreddit: 'wind', body: 'Wind', created_utc: 1711375200 }),
  'tweets.js': `window.YTD.tweets.part0 = ${json([{ tweet }])}`,
  'a.csv': table,
  'a.tsv': table.replaceAll(',', '\t'),
  'a.xlsx': workbook({
    Posts: [
      ['id', 'date', 'text'],
      [1, new Date(0), 'Wind and sun'],
    ],
  }),
  'a.ris': 'TY  - JOUR\nTI  - Wind\nAB  - A farm\n  at sea\nKW  - farm\nER  - \n',
  'a.bib': '@article{a, title = {{W}ind}, author = {Roe, A. and {The Lab}}, abstract = "A farm", year = 2020}',
  'a.txt': 'Wind\r\nنفط',
  'a.md': '---\na: b\n---\n# Wind\n\n[A *farm*](a.html)',
  'a.pdf': fixture('arabic.pdf'),
  'a.docx': zipSync({
    'word/document.xml': strToU8(
      `<w:document ${WORD}><w:body><w:p><w:r><w:t>Wind</w:t></w:r></w:p></w:body></w:document>`,
    ),
  }),
  'a.html':
    '<html><head><title>Wind</title></head><body><nav>Menu</nav><h1>Farm</h1><p>Sun &amp; rain</p></body></html>',
  'a.abstr': 'Wind\r\nA farm\r\n\tat sea',
};

const details = {
  ...NO_DETAILS,
  status: 'accepted',
  categories: ['Parts'],
  weight: 1.5,
  note: '',
  author: 'A',
  time: 1e12,
};
const lexicon = {
  name: 'Wind',
  categories: [{ name: 'Parts', color: '#00aa00' }],
  entries: ['wind farm', 'turb*'].map((term) => ({ ...details, term, variants: ['نفط'], exceptions: ['wind up'] })),
};
const annotations = [{ completed_by: 1, result: [{ from_name: 'rating', value: { number: 7 } }] }];

const documents = ({ name }, bytes) => readFile(name, bytes);
const ratings = (file) => readRatingTable(file, {}, new RatingCollector());
const asText = (parse) => async (file, bytes) => parse(bytes.toString(), file.name);
async function vectors(file) {
  const all = [];
  for await (const batch of readVectors(file, unattended)) all.push(batch);
}

const SAMPLES = [
  ...Object.entries(DOCUMENTS).map(([name, content]) => [name, content, documents]),
  ...lexiconFormats
    .filter(({ read }) => read)
    .map(({ extensions, write }) => [`lexicon.${extensions[0]}`, write(lexicon), (file) => readLexicon(file)]),
  ['long.csv', 'term;annotator;rating\nwind;A;7,5\nwind;B;n/a\n', ratings],
  ['wide.csv', 'term,A,B\nwind,7,٣\nsun,,0\n', ratings],
  ['label-studio.json', json([{ data: { term: 'wind' }, annotations }]), ratings],
  ['predictions.jsonl', json({ id: 'a', keyphrases: [{ phrase: 'wind' }, 'sun'] }), readPredictions],
  ['vectors.txt', '2 2\nwind 0.5 -1e-2\nsun 1 2\n', vectors],
  ['vectors.bin', Buffer.concat([Buffer.from('1 2\nwind '), new Uint8Array(Float32Array.of(0.5, -1).buffer)]), vectors],
  ['packet.html', fixture('packet-1.html'), asText(readPacketPage)],
  ['ratings.json', fixture('ratings-1.json'), asText(parseRatingsFile)],
];

const HARMS = {
  truncate: (bytes, at) => bytes.subarray(0, at),
  flip: (bytes, at, size) => bytes.map((byte, i) => (i === at ? byte ^ (1 << (size % 8)) : byte)),
  drop: (bytes, at, size) => Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + size)]),
  repeat: (bytes, at, size, times) =>
    Buffer.concat([bytes.subarray(0, at), ...Array(times).fill(bytes.subarray(at, at + size)), bytes.subarray(at)]),
};
const harms = fc.array(
  fc.noBias(fc.tuple(fc.constantFrom(...Object.keys(HARMS)), fc.nat(), fc.nat(24), fc.constantFrom(1, 2, 300))),
  { minLength: 1, maxLength: 3 },
);
const harm = (content, steps) =>
  steps.reduce(
    (bytes, [kind, at, ...rest]) => HARMS[kind](bytes, at % (bytes.length || 1), ...rest),
    Buffer.from(content),
  );

/** Damage to a zip seldom gets past its unpacking, so every other time it goes to one of the files inside. */
function damage(name, content, steps) {
  const [[, pick]] = steps;
  if (!/\.(?:xlsx|docx)$/.test(name) || pick % 2 === 0) return harm(content, steps);
  const parts = unzipSync(content);
  const part = Object.keys(parts)[(pick >> 1) % Object.keys(parts).length];
  return zipSync({ ...parts, [part]: harm(parts[part], steps) });
}

test('there is a sample of every format of documents', () => {
  expect(new Set(Object.keys(DOCUMENTS).map((name) => formatOf({ name })))).toEqual(new Set(formats));
});

test.each(SAMPLES)('a damaged %s gives a result, or an error for the user', async (name, content, parse) => {
  const read = (bytes) => parse(memoryFile(name, bytes), Buffer.from(bytes));
  await read(content);
  const survives = fc.asyncProperty(harms, async (steps) => {
    await read(damage(name, content, steps)).catch((error) => {
      if (!(error instanceof UserError)) throw error;
    });
  });
  await fc.assert(survives, { seed: 8, numRuns: name.endsWith('.pdf') ? 20 : 100 });
});
