import { expect, test } from 'vitest';
import { loadKernels } from '#shared/kernels/kernels';
import { buildNetwork } from '#shared/lexicon/tc-lstm/network';
import { newSite } from '#shared/neural/arena';
import { seededRandom } from '#shared/random';
import { testEngine } from '../open-texts';

const { host, call, corpusOf } = testEngine();

test('the gradient of each parameter matches finite differences', async () => {
  const random = seededRandom(2);
  const { arena, learn } = buildNetwork(newSite(await loadKernels(host)), 3);
  arena.initialise(random);
  const words = (count) =>
    Array.from({ length: count }, () => Float32Array.from({ length: 3 }, () => 8 * random() - 4));
  const batch = [
    [words(4), words(1)],
    [words(2), words(5)],
  ];
  const loss = () => learn(batch, Uint8Array.of(1, 0));
  loss();

  for (const [{ value }, gradient] of arena.parameters.map((each) => [each, each.gradient.read()])) {
    // Along the gradient, the loss rises at the rate of its length.
    const start = value.read();
    const length = Math.hypot(...gradient);
    const step = 0.004;
    const lossAt = (distance) => {
      value.write(start.map((weight, i) => weight + (distance * gradient[i]) / (length || 1)));
      return loss();
    };
    expect(Math.abs((lossAt(step) - lossAt(-step)) / (2 * step) - length)).toBeLessThan(0.03 * length + 5e-5);
    value.write(start);
  }
});

test('tells words apart by their context alone, on terms that it was not trained on', async () => {
  // No vector knows the made-up words, so only the verbs around them can tell.
  const [foods, tools] = ['zq', 'zx'].map((start) => [...'abcdef'].map((letter) => start + letter));
  const texts = [
    ...['bread', ...foods].map((food) => `we ate the ${food} hungrily`),
    ...tools.map((tool) => `we repaired the ${tool} noisily`),
  ];
  const decided = { seeds: ['bread'], accepted: foods.slice(0, 3), rejected: tools.slice(0, 3) };
  const { suggestions } = await call('expand', {
    corpus: corpusOf(texts, 'en'),
    method: 'tc-lstm',
    limit: 9,
    ...decided,
  });
  expect(suggestions.map(({ term }) => term)).toEqual([...foods.slice(3), ...tools.slice(3)]);
  expect(suggestions[2].score).toBeGreaterThan(suggestions[3].score + 0.3);
});
