import { expect, test } from 'vitest';
import { testEngine } from '../open-texts';

const { open } = testEngine();

async function passageLengths(...texts) {
  const { starts } = (await open(texts)).corpus.passages;
  return [...starts.slice(1)].map((end, i) => end - starts[i]);
}
const LONG_SENTENCE = `${'word '.repeat(79)}.`;

test('a post is one passage, and an empty document none', async () => {
  expect(await passageLengths('It rained. It poured.', '', 'Sun')).toEqual([6, 1]);
});

test.each([
  ['sentences', 'It rained. It poured!', [3, 3]],
  ['a closing quote', '"It rained." It poured', [5, 2]],
  ['an abbreviation', 'See Dr. Who in Fig. 2 now', [9]],
  ['a wrapped line', 'It rained\nall day', [4]],
  ['a heading', 'Results\n\nthe end', [1, 2]],
  ['Chinese stops', '能源。政策。', [2, 2]],
])('a long document is cut by sentence: %s', async (_, text, lengths) => {
  expect(await passageLengths(`${LONG_SENTENCE} ${text}`)).toEqual([80, ...lengths]);
});

test('a sentence without end is cut every 120 tokens', async () => {
  expect(await passageLengths('word '.repeat(250))).toEqual([120, 120, 10]);
});
