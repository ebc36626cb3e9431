import { parse } from 'graphology-gexf';
import Graph from 'graphology';
import { expect, test } from 'vitest';
import { chooseTerms } from '#shared/graph/choose-terms';
import { writeGexf, writeGraphMl } from '#shared/graph/graph-xml';
import { layOut } from '#shared/graph/layout';
import { testEngine } from './open-texts';

const { call, corpusOf } = testEngine();
const TEXTS = [
  'The rotor turns the blade.',
  'A rotor holds each blade.',
  'The rotor needs oil.',
  'The soup needs salt.',
  'Soup with salt and bread.',
  'Bread is cheap.',
  'The wind turbine stands.',
  'A wind turbine hums.',
];
const corpus = corpusOf(TEXTS, 'en');
const link = (terms, more = {}) => call('linkTerms', { corpus, relation: 'co-occurrence', terms, ...more });

test('an edge is the discounted normalised mutual information of two terms', async () => {
  // Of 8 passages, 3 hold "rotor", 2 "blade" and 2 both.
  const expected = (Math.log(2 / 8 / ((3 / 8) * (2 / 8))) / -Math.log(2 / 8)) * (2 / 4);
  expect(await link(['Rotors', 'soup', 'blade', 'absent'])).toEqual({
    counts: [3, 2, 2, 0],
    spellings: [[], [], [], []],
    edges: [{ source: 0, target: 2, strength: expect.closeTo(expected, 5) }],
  });
});

test('a repeated passage counts once', async () => {
  const reposted = corpusOf([...TEXTS, ...Array(5).fill('@a The rotor needs oil.')], 'en');
  expect((await call('sharedSentences', { corpus: reposted, terms: ['rotor', 'oil'], limit: 9 })).total).toBe(1);
  const [often] = (await link(['rotor', 'oil'], { corpus: reposted })).edges;
  // No pair that meets once can reach 1 / (1 + 2).
  expect(often.strength).toBeLessThan(1 / 3);
});

test('each term keeps only its strongest edges', async () => {
  const pairs = async (edgesPerTerm) =>
    (await link(['soup', 'salt', 'bread'], { edgesPerTerm })).edges
      .map(({ source, target }) => `${source}${target}`)
      .sort();
  expect(await pairs(1)).toEqual(['01', '02']);
  expect(await pairs(2)).toEqual(['01', '02', '12']);
});

test('similarity joins terms that never meet', async () => {
  const apart = corpusOf(
    ['dog', 'cat', 'piano', 'violin'].flatMap((word) => [
      `The ${word} is here.`,
      `I saw a ${word}.`,
      `My ${word} is old.`,
    ]),
    'en',
  );
  const { edges } = await link(['dog', 'piano', 'cat', 'violin'], {
    corpus: apart,
    relation: 'similarity',
    edgesPerTerm: 1,
  });
  expect(edges.map(({ source, target }) => `${source}${target}`)).toEqual(['02', '13']);
  expect(
    await call('findNeighbours', { corpus: apart, relation: 'similarity', term: 'piano', limit: 1 }),
  ).toMatchObject([{ term: 'violin' }]);
});

test("neighbours leave out the term's own words and the terms already known", async () => {
  const near = async (term, except = []) =>
    (await call('findNeighbours', { corpus, relation: 'co-occurrence', term, except, limit: 9 })).map(
      (each) => each.term,
    );
  expect((await near('rotor'))[0]).toBe('blade');
  expect(await near('rotor', ['Blades'])).not.toContain('blade');
  expect((await near('wind turbine')).sort()).toEqual(['hums', 'stands']);
  expect(await near('absent')).toEqual([]);
});

test.each([
  [
    '🌊 The Rotors turn a blade, and a blade turns.',
    ['blade', 'rotor'],
    '🌊 The [Rotors] turn a [blade], and a [blade] turns.',
    20,
  ],
  ['A wind turbine blade broke.', ['wind turbine', 'turbine blade'], 'A [wind turbine][ blade] broke.', 2],
  ['ارتفع سعر النفط اليوم', ['نفط', 'سعر'], 'ارتفع [سعر] [النفط] اليوم', 10],
])('both terms are marked in %s', async (text, terms, expected, start) => {
  const own = corpusOf([text], /[a-z]/.test(text) ? 'en' : 'ar');
  const [sentence] = (await call('sharedSentences', { corpus: own, terms, limit: 5 })).sentences;
  expect(sentence.pieces.map((piece) => (piece.marked ? `[${piece.text}]` : piece.text)).join('')).toBe(expected);
  expect(sentence.start).toBe(start);
});

test('accepted terms take up to half of the room, the commonest first', () => {
  const suggestions = [9, 5, 1].map((score) => ({ term: `s${score}`, score }));
  const chosen = chooseTerms(
    ['seed'],
    [7, 1, 30].map((count) => ({ term: `a${count}`, count })),
    suggestions,
    5,
  );
  expect(chosen.map(({ term }) => term)).toEqual(['seed', 'a30', 'a7', 's9', 's5']);
  expect(chosen[3].prominence).toBeGreaterThan(chosen[4].prominence);
});

test('two cliques with a bridge are two communities, apart, and the same every time', () => {
  const edges = [{ source: 0, target: 6, strength: 0.2 }];
  for (let target = 0; target < 10; target++) {
    for (let source = target < 6 ? 0 : 6; source < target; source++) edges.push({ source, target, strength: 0.5 });
  }
  const run = () => [...layOut({ labelLengths: Array(10).fill(6), edges })].at(-1);
  const { communities, positions } = run();
  expect(communities).toEqual([0, 0, 0, 0, 0, 0, 1, 1, 1, 1]);
  const distance = (a, b) => Math.hypot(positions[a].x - positions[b].x, positions[a].y - positions[b].y);
  expect(distance(7, 8)).toBeLessThan(distance(7, 1) / 2);
  expect(run()).toEqual({ communities, positions, settled: true });
});

test.each([0, 1, 3])('%i nodes without edges have places of their own', (length) => {
  const [{ positions }] = layOut({ labelLengths: Array(length).fill(4), edges: [] });
  expect(new Set(positions.filter(({ x, y }) => Number.isFinite(x + y)).map(({ x, y }) => `${x} ${y}`)).size).toBe(
    length,
  );
});

test('exports keep markup and Arabic as text', () => {
  const node = { status: 'seed', community: 1, count: 2, x: 0, y: 1, size: 4, color: '#112233' };
  const nodes = [
    { ...node, label: '<b>"R&D"</b>\u0001', category: '</x>' },
    { ...node, label: 'نفط', score: 0.5 },
  ];
  const edges = [{ source: 0, target: 1, strength: 0.25 }];
  const read = parse(Graph, writeGexf(nodes, edges));
  expect(read.mapNodes((_, { label }) => label)).toEqual(['<b>"R&D"</b>\ufffd', 'نفط']);
  expect(read.getNodeAttribute('0', 'category')).toBe('</x>');
  expect(read.getEdgeAttribute('0', '1', 'weight')).toBe(0.25);
  expect(writeGraphMl(nodes, edges)).toContain('<data key="label">&lt;b&gt;&quot;R&amp;D&quot;&lt;/b&gt;\ufffd</data>');
});
