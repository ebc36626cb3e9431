import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { spellingAt } from '#shared/corpus/spelling';
import { buildScorer } from '#shared/keyphrases/in-context/network';
import { shareOfHeading } from '#shared/keyphrases/in-context/outline';
import { MOST_READ, readingOf, TOKEN_LENGTH } from '#shared/keyphrases/in-context/reading';
import { againstRivals } from '#shared/keyphrases/in-context/rivals';
import { ROW_LENGTH } from '#shared/keyphrases/in-context/rows';
import { collectionOf } from '#shared/keyphrases/ranker/collection';
import { loadKernels } from '#shared/kernels/kernels';
import { newSite } from '#shared/neural/arena';
import { seededRandom } from '#shared/random';
import { testEngine } from '../open-texts';

async function open(text) {
  const context = await testEngine().open([text]);
  const reading = readingOf(await collectionOf(context), 0);
  const spellings = reading.candidates.map(({ places, length }) => spellingAt(context.corpus, places[0], length));
  return { ...context, reading, spellings, phrase: (spelling) => reading.candidates[spellings.indexOf(spelling)] };
}

test('without the model, extracting and training say how to add it', async () => {
  const { call, corpusOf } = testEngine();
  const request = { corpus: corpusOf([{ text: 'Rotor blades', keyphrases: ['rotor'] }], 'en'), method: 'in-context' };
  const message = 'lexloom models add';
  await expect(call('extractKeyphrases', { ...request, from: 0, count: 1, limit: 5 })).rejects.toThrow(message);
  await expect(call('trainKeyphrases', { ...request, heldOutShare: 0, randomSeed: 1 })).rejects.toThrow(message);
});

test('of a long document only so much is read, and that includes its opening and a late heading', async () => {
  const filler = range(900).map((i) => `Pump ${i} feeds valve ${i}.`);
  const { reading, phrase } = await open(`Tidal power. ${filler.join(' ')}\n\n## Flood barriers\n\nThey hold water.`);
  expect(reading.rowOf.size).toBeLessThanOrEqual(MOST_READ);
  for (const wanted of ['Tidal power', 'Flood barriers'])
    expect(reading.rowOf.has(phrase(wanted).places[0])).toBe(true);
  expect(['Flood barriers', 'Tidal power'].map((each) => shareOfHeading(reading.outline, phrase(each)))).toEqual([
    1, 0,
  ]);
});

test('a phrase loses half its lag behind an overlapping one, unless it also stands free', async () => {
  const { reading, spellings } = await open('The rotor blade is by the rotor.');
  const given = { 'rotor blade': 2, rotor: 1, blade: 0 };
  const logOdds = spellings.map((each) => given[each] ?? -9);
  const after = Object.fromEntries(againstRivals(reading, logOdds).map((value, i) => [spellings[i], value]));
  expect(after).toMatchObject({ 'rotor blade': 2, rotor: 1, blade: -1 });
});

test("the network's gradients are the slopes of its loss", async () => {
  const { host, reading } = await open('The wind turbine blade is by the wind farm.');
  const random = seededRandom(1);
  const numbers = (length) => Float32Array.from({ length }, () => 2 * random() - 1);
  const { length } = reading.candidates;
  const inputs = {
    reading,
    vectors: numbers(reading.rowOf.size * TOKEN_LENGTH),
    features: numbers(length * ROW_LENGTH),
  };
  const labels = range(length).map((i) => i % 2 === 0);
  const { arena, learn, logOdds } = buildScorer(newSite(await loadKernels(host)));
  arena.initialise(random);
  const loss = () => logOdds(inputs).reduce((sum, x, i) => sum + Math.log1p(Math.exp(labels[i] ? -x : x)), 0);

  // Dropout makes one pass a noisy sample, so the mean of many is set against the slope along it.
  const passes = 300;
  for (let pass = 0; pass < passes; pass++) learn(inputs, labels, 1 / passes, random);
  for (const { value, gradient } of arena.parameters) {
    const own = value.read();
    const slopes = gradient.read();
    const size = Math.hypot(...slopes);
    const before = loss();
    value.write(own.map((weight, i) => weight + (0.002 * slopes[i]) / size));
    expect((loss() - before) / 0.002 / size).toBeGreaterThan(0.7);
    expect((loss() - before) / 0.002 / size).toBeLessThan(1.4);
    value.write(own);
  }
});
