import { describe, expect, test } from 'vitest';
import { SIGNAL_GROUP_IDS } from '#shared/lexicon/ranker/signal-groups';
import { fitLogistic, logistic } from '#shared/neural/logistic';
import { testEngine } from '../open-texts';

const FOOD = ['bread', 'cheese', 'soup', 'butter', 'salad', 'pasta', 'rice', 'cake'];
const ANIMALS = ['horse', 'wolf', 'tiger', 'rabbit', 'eagle', 'zebra', 'otter', 'camel'];
const GRIM = ['awful', 'sad', 'horrible', 'dreadful', 'miserable', 'nasty', 'grim', 'terrible'];
const GLAD = ['wonderful', 'happy', 'lovely', 'splendid', 'delightful', 'superb', 'joyful', 'great'];

/** Every word of one group meets every word of the other, so that company alone tells no two of a group apart. */
const crossed = (nouns, adjectives) => nouns.flatMap((noun) => adjectives.map((word) => `The ${noun} was ${word}.`));
const POSTS = crossed([...FOOD, ...ANIMALS], [...GRIM, ...GLAD]);

function expander(texts, language = 'en') {
  const { call, corpusOf } = testEngine();
  const corpus = corpusOf(texts, language);
  return (seeds, more = {}) => call('expand', { corpus, seeds, limit: 1000, ...more });
}
const termsOf = ({ suggestions }) => suggestions.map(({ term }) => term);

describe('from the seeds alone', () => {
  test.each([
    ['foods', FOOD],
    ['animals', ANIMALS],
    ['grim words, before their opposites', GRIM],
    ['glad words, before their opposites', GLAD],
  ])('two seeds bring the other %s', async (_, group) => {
    const terms = termsOf(await expander(POSTS)(group.slice(0, 2)));
    expect(terms.slice(0, 6).sort()).toEqual(group.slice(2).sort());
  });

  test('a phrase is offered only where its words stand together, and handles and links never are', async () => {
    const texts = [
      '@trader says the price of oil rose https://example.org/oil',
      'Fuel follows the price of oil, @trader',
    ];
    const terms = termsOf(await expander(texts)(['fuel']));
    expect(terms.sort()).toEqual(['follows', 'oil', 'price', 'price of oil', 'rose', 'says']);
  });

  test('a repost does not make a phrase', async () => {
    const texts = ['purple lanterns glow', 'RT @a: purple lanterns glow', 'lamps glow'];
    expect(termsOf(await expander(texts)(['lamps']))).not.toContain('purple lanterns');
  });

  test.each([
    [['#bread', '#cheese'], '#'],
    [['😢', '😭'], '😞'],
  ])('seeds such as %s bring their own sort first', async (seeds, start) => {
    const tagged = ['#bread', '#cheese', '#soup'].flatMap((tag) =>
      ['😢', '😭', '😞'].map((face) => `no lunch ${tag} ${face}`),
    );
    const [first] = termsOf(await expander([...tagged, ...crossed(ANIMALS, GLAD)])(seeds));
    expect(first.startsWith(start)).toBe(true);
  });

  test('without general vectors, compounds of a seed lead', async () => {
    const words = ['rotorblad', 'fietspad', 'rotornaaf', 'keukentafel', 'boekenkast'];
    const texts = words.flatMap((word) => [`de rotor en het ${word}`, `een ${word} is zwaar`]);
    expect(
      termsOf(await expander(texts, 'nl')(['rotor']))
        .slice(0, 2)
        .sort(),
    ).toEqual(['rotorblad', 'rotornaaf']);
  });

  test('disguised spellings come with their word, not as rows of their own', async () => {
    // The last has a Cyrillic о.
    const disguises = ['h0rrible', 'horrrrible', 'h*rrible', 'hоrrible'];
    const { suggestions } = await expander([...POSTS, ...disguises.map((word) => `so ${word}`)])(['awful']);
    expect(suggestions.find(({ term }) => term === 'horrible').spellings).toEqual(disguises);
    expect(suggestions.filter(({ term }) => disguises.includes(term))).toEqual([]);
  });
});

describe('learning', () => {
  const rankOf = (expansion, group) => {
    const terms = termsOf(expansion).filter((term) => [...FOOD.slice(4), ...ANIMALS.slice(4)].includes(term));
    return group.slice(4).map((term) => terms.indexOf(term));
  };

  test.each([
    [FOOD, ANIMALS],
    [ANIMALS, FOOD],
  ])('accepting %s lifts their kind above the rejected kind', async (liked, disliked) => {
    const decisions = { accepted: liked.slice(1, 4), rejected: disliked.slice(1, 4) };
    expect(rankOf(await expander(POSTS)(['bread', 'horse'], decisions), liked).sort()).toEqual([0, 1, 2, 3]);
  });

  test('the order of decisions does not matter', async () => {
    const expand = expander(POSTS);
    const accepted = FOOD.slice(1, 5);
    const rejected = GLAD.slice(0, 5);
    const reversed = { accepted: accepted.toReversed(), rejected: rejected.toReversed() };
    expect(await expand(['bread'], reversed)).toEqual(await expand(['bread'], { accepted, rejected }));
  });

  test('the estimate of good terms left waits for ten decisions, and falls with rejections', async () => {
    const expand = expander(POSTS);
    const decided = [...ANIMALS, ...GLAD].slice(0, 12);
    expect((await expand(['bread'], { accepted: decided.slice(0, 9) })).goodTermsLeft).toBeUndefined();
    const keen = await expand(['bread'], { accepted: decided });
    const strict = await expand(['bread'], { rejected: decided });
    expect(strict.goodTermsLeft).toBeLessThan(keen.goodTermsLeft);
  });

  test('the regression stops where the gradient of the penalised likelihood is zero', () => {
    const examples = [
      { isGood: true, offset: -1, dense: Float32Array.of(1, 2), sparse: [{ id: 0, value: 1 }] },
      { isGood: false, offset: 3, dense: Float32Array.of(1, -1), sparse: [] },
      { isGood: true, offset: 0, dense: Float32Array.of(1, 0), sparse: [{ id: 0, value: 0.5 }] },
    ];
    const {
      dense: [a, b],
      sparse: [c],
    } = fitLogistic(examples, 2, 1);
    const residuals = [1 - logistic(-1 + a + 2 * b + c), -logistic(3 + a - b), 1 - logistic(a + 0.5 * c)];
    expect(a).toBeCloseTo(residuals[0] + residuals[1] + residuals[2], 1);
    expect(b).toBeCloseTo(2 * residuals[0] - residuals[1], 1);
    expect(c).toBeCloseTo(residuals[0] + 0.5 * residuals[2], 1);
    expect(b).toBeGreaterThan(0.5);
  });
});

test('with every group of signals off, all terms score the same, whatever was decided', async () => {
  const more = { options: { without: SIGNAL_GROUP_IDS }, accepted: ['soup'], rejected: ['horse', 'awful'] };
  const { suggestions } = await expander(POSTS)(['bread', 'cheese'], more);
  expect(suggestions.length).toBeGreaterThan(20);
  expect(new Set(suggestions.map(({ score }) => score)).size).toBe(1);
});

describe('in other languages, without the model', () => {
  test.each([
    ['de', 'dumm schlimm', 'falsch schrecklich krank', 'schön glücklich Fenster Garten Montag'],
    ['ar', 'غبي فاشل', 'كاذب سيء مجرم', 'رائع سعيد نافذة حديقة طاولة'],
  ])('%s seeds that blame bring other such words', async (code, seeds, alike, others) => {
    const texts = `${others} ${seeds} ${alike}`.split(' ');
    const terms = termsOf(await expander(texts, code)(seeds.split(' ')));
    expect(terms.slice(0, 3).sort()).toEqual(alike.split(' ').sort());
  });

  test.each([
    ['de', 'Idiot', 'Vollidiot', 'hahaha x Fenster Garten Montag'],
    ['ar', 'كلب', 'كلاب', 'ههههه ص نافذة حديقة طاولة'],
  ])("a %s seed's family comes first, and laughter and letters last", async (code, seed, relative, others) => {
    const noise = others.split(' ').slice(0, 2);
    const terms = termsOf(await expander([...others.split(' '), seed, relative], code)([seed]));
    expect(terms[0]).toBe(relative);
    expect(terms.slice(0, 4).filter((term) => noise.includes(term))).toEqual([]);
  });
});

test('no opposite is explained as close in meaning', async () => {
  const { call, corpusOf } = testEngine();
  const corpus = corpusOf(['cold chilly hot sad unhappy happy'], 'en');
  const explained = await call('explain', { corpus, seeds: ['cold', 'sad'], terms: ['chilly', 'hot', 'happy'] });
  const near = explained.map(({ nearInMeaning }) => nearInMeaning.map(({ term }) => term));
  expect(near[0]).toContain('cold');
  expect(near[1]).not.toContain('cold');
  expect(near[2]).not.toContain('sad');
});
