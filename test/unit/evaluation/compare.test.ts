import { describe, expect, test } from 'vitest';
import { ANALYSES } from '#shared/evaluation/analyses';
import { testEngine } from '../open-texts';
import { plantedTopics, TOPICS } from '../planted-topics';

const { call, corpusOf } = testEngine();

/** A table's rows, as records by column. */
function rowsOf({ tables }, id) {
  const { columns, rows } = tables.find((table) => table.id === id);
  return rows.map((row) => Object.fromEntries(row.map((cell, i) => [columns[i].label, cell])));
}
const rowOf = (report, id, method) => rowsOf(report, id).find(({ Method }) => Method === method);

describe('lexicon methods', () => {
  const counts = { turbine: 6, rotors: 5, kitchen: 4, tower: 3, garden: 2, gearbox: 1 };
  const texts = Object.entries(counts).flatMap(([noun, count]) => Array(count).fill(`We saw the ${noun}.`));
  const compare = (options = {}) =>
    call('compare', {
      analysis: 'methods',
      corpus: corpusOf(texts, 'en'),
      seeds: ['turbine'],
      gold: ['turbine', 'rotor', 'Tower', 'gearbox', 'nacelle'],
      methods: ['frequency'],
      cutoffs: [4, 2],
      ...options,
    });

  test('are scored without the seeds, against the gold terms that occur', async () => {
    const report = await compare();
    expect(rowOf(report, 'cutoffs', 'frequency')).toMatchObject({
      'P@2': 1 / 2,
      'R@2': 1 / 3,
      'R@4': 2 / 3,
      'F@4': 4 / 7,
    });
    expect(rowOf(report, 'summary', 'frequency').MAP).toBeCloseTo((1 + 2 / 3) / 3);
    expect(rowOf(report, 'summary', 'random').Listed).toBe(4);
    for (const { notes } of report.tables) expect(notes[0]).toMatch(/^Stemmed matching/);
  });

  test('can keep the seeds, and can match exactly', async () => {
    expect(rowOf(await compare({ keepSeeds: true }), 'cutoffs', 'frequency')['P@2']).toBe(1);
    const exact = await compare({ matching: 'exact' });
    expect(rowOf(exact, 'cutoffs', 'frequency')).toMatchObject({ 'P@2': 0, 'R@4': 1 / 2 });
    expect(exact.tables[0].notes[0]).toMatch(/^Exact matching/);
  });

  test('show unrated terms as such', async () => {
    const report = await compare({ rated: ['kitchen'] });
    expect(report.unrated).toEqual(['garden']);
    expect(rowOf(report, 'summary', 'frequency')).toMatchObject({ 'Unrated@4': 1, 'P of rated': 2 / 3 });
  });

  test('stand beside an imported ranking, whose repeats count once', async () => {
    const report = await compare({ rankings: [{ name: 'other', terms: ['gearbox', 'gearboxes', 'tower', 'rotor'] }] });
    expect(rowOf(report, 'summary', 'other')).toMatchObject({ Listed: 3, 'P@4': 3 / 4, 'R@4': 1, nDCG: 1 });
    expect(rowOf(report, 'differences', 'frequency')).toMatchObject({ Found: 0, 'Terms missed': 'gearbox' });
  });

  test('go on when one cannot run', async () => {
    const report = await compare({ methods: ['la-dske', 'frequency'] });
    expect(report.notes).toEqual([expect.stringMatching(/^la-dske could not run\..*contrast/)]);
    expect(rowsOf(report, 'summary')).toHaveLength(2);
  });

  test.each([
    [[], /is empty/],
    [['nacelle', 'garden tower'], /No term of the gold set occurs/],
    [['turbines'], /are seeds/],
  ])('give a message for the gold set %j', async (gold, message) => {
    await expect(compare({ gold })).rejects.toThrow(message);
  });
});

describe('on two planted topics', () => {
  const request = {
    // Commas keep the words from forming phrases.
    corpus: corpusOf(
      plantedTopics(400).map((post) => post.replaceAll(' ', ', ')),
      'nl',
    ),
    contrasts: [corpusOf(['de kat en de hond', 'het huis en de boom'], 'nl')],
    seeds: TOPICS[0].slice(0, 2),
    gold: TOPICS[0],
    rated: TOPICS.flat(),
    cutoffs: [10],
  };
  const run = (analysis, options = {}) => call('compare', { ...request, analysis, ...options });

  test.each(ANALYSES.filter(({ subject }) => subject === 'lexicon').map(({ id }) => id))(
    '%s gives full tables, and the same ones again',
    async (id) => {
      const report = await run(id, { methods: ['default', 'dske'] });
      expect(report.tables[0].rows.length).toBeGreaterThan(0);
      for (const { columns, rows } of report.tables) for (const row of rows) expect(row).toHaveLength(columns.length);
      expect((await run(id, { methods: ['default', 'dske'] })).digest).toBe(report.digest);
    },
  );

  test('converged dske is the same with any number of seeds, and the default finds the topic', async () => {
    const rows = rowsOf(await run('seeds'), 'seeds');
    const precisions = (method) => rows.filter(({ Method }) => Method === method).map((row) => row['P@10']);
    expect(new Set(precisions('dske')).size).toBe(1);
    expect(precisions('default')).toEqual([1, 1, 1, 1, 1, 1]);
  });

  test('the default loses the topic without the signals that tell it', async () => {
    const precision = async (without) =>
      rowOf(
        await run('methods', { methods: ['default'], methodOptions: { default: { without } } }),
        'summary',
        'default',
      )['P@10'];
    expect(await precision([])).toBe(1);
    expect(await precision(['corpus-vectors', 'company'])).toBeLessThan(1);
  });

  test('tc-lstm learns a topic, but cannot recall labels that follow no pattern', async () => {
    const scored = async (options) =>
      rowOf(await run('methods', { methods: ['tc-lstm'], ...options }), 'summary', 'tc-lstm')['P@10'];
    expect(await scored({})).toBe(1);
    expect(await scored({ gold: TOPICS.flat().filter((_, i) => i % 3 === 0) })).toBeLessThan(0.7);
  });
});

describe('keyphrases', () => {
  const documents = [
    { text: 'Wind turbines stand at the top of the old hill.', keyphrases: ['wind turbine', 'at the top', 'energy'] },
    { text: 'Solar panels cover the roof.', keyphrases: ['solar panel'] },
    { text: 'Nobody labelled this.' },
  ];
  const compare = (options = {}) =>
    call('compare', {
      analysis: 'keyphrases',
      corpus: corpusOf(documents, 'en'),
      methods: ['tfidf'],
      cutoffs: [2],
      predictions: [{ name: 'other', documents: [{ id: 'd1', keyphrases: ['Wind turbines', 'hill'] }] }],
      ...options,
    });

  test('are scored by document on all, present and candidate gold', async () => {
    const report = await compare();
    const [all, present, candidate] = ['all', 'present', 'candidate'].map((view) => rowOf(report, view, 'other'));
    expect(all).toMatchObject({ 'P@2': 1 / 4, 'F@2': 1 / 5, 'Correct@2': 1 / 2 });
    expect([all, present, candidate].map((row) => row['R@2'])).toEqual([1 / 6, 1 / 4, 1 / 2]);
    expect(report.notes).toEqual(['other lacks 1 of the 2 documents, which score 0.']);
  });

  test('that nobody rated are listed by document', async () => {
    const report = await compare({
      methods: [],
      documents: [{ document: 0, keyphrases: ['wind turbine'], rated: [] }],
    });
    expect(report.unratedKeyphrases).toEqual([{ document: 0, keyphrases: ['hill'] }]);
  });

  test('of a single document have no interval', async () => {
    const report = await compare({ documents: [{ document: 0, keyphrases: ['wind turbine'] }] });
    expect(rowOf(report, 'summary', 'other')).toMatchObject({ 'F@2': 2 / 3, 'F low': null, 'F high': null });
  });

  test('give a message without gold, or with gold of other documents', async () => {
    await expect(compare({ documents: [] })).rejects.toThrow(/No document has gold/);
    await expect(compare({ documents: [{ document: 2, keyphrases: ['roof'] }] })).rejects.toThrow(
      /No gold keyphrase occurs/,
    );
  });
});

test('a run is the same whether its documents are one source, as on the command line, or several, as in the app', async () => {
  const posts = plantedTopics(60);
  const sources = [posts.slice(0, 25), posts.slice(25)].flatMap((part) => corpusOf(part).sources);
  const [whole, split] = await Promise.all(
    [corpusOf(posts, 'nl'), { sources, language: 'nl' }].map(async (corpus) => {
      const request = { corpus, seeds: ['zqa'], gold: TOPICS[0], methods: ['default', 'embedding'], cutoffs: [10] };
      const { digest } = await call('compare', { ...request, analysis: 'methods' });
      return call('recordRun', { ...request, results: { methods: digest } });
    }),
  );
  expect(split).toEqual(whole);
});
