import { expect, test } from 'vitest';
import { testEngine } from '../open-texts';

const { call, corpusOf, store } = testEngine();

// A chain: rotor - blade twice, blade - tower once. 8 words: rotor 2, blade 3, tower 1, village 1, the 1.
const TEXTS = ['rotor blade', 'rotor blades', 'blade tower', 'the village'];
const contrasts = [corpusOf(['tower tower village the'])];
// Their mean is zero, so centring leaves them as they are.
const vectors = { file: store('rotor 3 4\nblade 1 0\ntower 0 1\nvillage -4 -5\n') };

async function expectScores(method, expected, request = {}) {
  const base = { corpus: corpusOf(TEXTS, 'en'), seeds: ['village'], method, limit: 100 };
  const { suggestions } = await call('expand', { ...base, ...request });
  expect(Object.fromEntries(suggestions.map(({ term, score }) => [term, score]))).toEqual(
    Object.fromEntries(Object.entries(expected).map(([term, score]) => [term, expect.closeTo(score, 4)])),
  );
}

/** PageRank on the chain, solved for its middle: all that leaves an end reaches it, and `toRotor` of its own goes to rotor. */
function chain(toRotor, [rotor, blade, tower], [gateRotor, gateBlade, gateTower] = [1, 1, 1]) {
  const returned = 0.85 ** 2 * gateBlade * (gateRotor * toRotor + gateTower * (1 - toRotor));
  const middle = (0.15 * (blade + 0.85 * gateBlade * (rotor + tower))) / (1 - returned);
  return {
    rotor: 0.15 * rotor + 0.85 * gateRotor * toRotor * middle,
    blade: middle,
    tower: 0.15 * tower + 0.85 * gateTower * (1 - toRotor) * middle,
  };
}

test('frequency', () => expectScores('frequency', { rotor: 2, blade: 3, tower: 1 }));

test('tfidf', () => expectScores('tfidf', { rotor: 2 * Math.log(2), blade: 3 * Math.log(4 / 3), tower: Math.log(4) }));

test.each(['embedding', 'glove'])('%s is the mean cosine to the seeds', (method) =>
  expectScores(
    method,
    { rotor: (0.6 + 0.8) / 2, village: -9 / Math.sqrt(41) / 2 },
    { vectors, seeds: ['blade', 'tower'] },
  ),
);

test('glove finds neighbours in the bundled vectors, and says when it knows no seed', async () => {
  const request = { corpus: corpusOf(['the cat, a sofa, the dog, a tax, the zqxa'], 'en'), method: 'glove', limit: 1 };
  expect((await call('expand', { ...request, seeds: ['cat'] })).suggestions[0].term).toBe('dog');
  await expect(call('expand', { ...request, seeds: ['zqxa'] })).rejects.toThrow('No seed has a general vector');
});

test('tds', () => expectScores('tds', { rotor: 2 / 8 / 0.1, blade: 3 / 8 / 0.1, tower: 1 / 8 / 0.5 }, { contrasts }));

test('termhood', () => expectScores('termhood', { rotor: 4 / 5, blade: 1, tower: 1 / 5 - 1 }, { contrasts }));

test('rake sums degree over frequency', () => {
  // rotor: (3 + 1) / 2, blade: (3 + 2) / 2, tip: 3, steel: 2.
  const corpus = corpusOf(['rotor blade tip of the rotor, steel blade', 'village'], 'en');
  return expectScores('rake', { 'rotor blade tip': 7.5, 'steel blade': 4.5, rotor: 2 }, { corpus });
});

test('textrank', () => expectScores('textrank', chain(2 / 3, [1, 1, 1])));

// Inverse positions: rotor 2, blade 1/2 + 1/2 + 1, tower 1/2, village 1/2.
test('positionrank', () => expectScores('positionrank', chain(2 / 3, [2 / 5, 2 / 5, 0.5 / 5])));

test('corpus-independent', () => {
  const toRotor = ((4 / 5) * 5) / Math.sqrt(0.8);
  const toTower = ((2 / 4) * 4) / Math.sqrt(2);
  return expectScores('corpus-independent', chain(toRotor / (toRotor + toTower), [1, 1, 1]), { vectors });
});

test('cnw', () => {
  // Edges 2/3 and 1/3. Nearness + selectivity + neighbours' strength + position + frequency:
  const rotor = 1 + 2 / 3 + 1 + 1 + 2 / 3;
  const blade = 1 + 0.5 + 0.5 + 1 + 1;
  const tower = 1 + 1 / 3 + 1 + 1 + 1 / 3;
  const village = 2 + 1 / 3;
  const weights = [rotor, blade, tower].map((weight) => (weight - village) / (rotor - village));
  return expectScores('cnw', chain(2 / 3, weights, weights));
});

test('sarna keeps only significant attraction', () => {
  // Of 8 passages, 4 hold the seed. Chi-square is 4.8 for blade (3 of 3), 1.14 for tower (1 of 1), and 8 against village.
  const corpus = corpusOf([...Array(3).fill('rotor blade'), 'rotor tower', ...Array(4).fill('the village')], 'en');
  return expectScores('sarna', { blade: 3 / 4 }, { corpus, seeds: ['rotor'] });
});
