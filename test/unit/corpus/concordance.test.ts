import { expect, test } from 'vitest';
import { testEngine } from '../open-texts';

const { call, corpusOf } = testEngine();

const find = (texts, term, more = {}) =>
  call('concordance', { corpus: corpusOf(texts), term, limit: 100, order: 'corpus', ...more });
const spans = async (text, term) => (await find([text], term)).hits.map(({ start, end, match }) => [start, end, match]);

test.each([
  ['🌊🌊 flood alert 🌊 Floods', 'flood', [3, 8, 'flood'], [17, 23, 'Floods']],
  ['rain\r\nflood', 'flood', [6, 11, 'flood']],
  ['\ufeffrain flood', 'flood', [6, 11, 'flood']],
  ['ارتفع سعر النفط', 'سعر', [6, 9, 'سعر']],
  ['تقرير 2024 السنوي', '2024', [6, 10, '2024']],
  ['جاء مُعَلِّم', 'معلم', [4, 12, 'مُعَلِّم']],
  [
    'a Wind-Turbine, wind\nturbines, wind. Turbine',
    'wind turbine',
    [2, 14, 'Wind-Turbine'],
    [16, 29, 'wind\nturbines'],
  ],
])('offsets in %j are code points that cover exactly %s', async (text, term, ...expected) => {
  expect(await spans(text, term)).toEqual(expected);
});

test('a term does not match inside a word, across a stop word, or across documents', async () => {
  expect(await spans('جاء مُعَلِّم', 'علم')).toEqual([]);
  expect(await spans('the price of oil', 'price oil')).toEqual([]);
  expect(await find(['the price', 'oil rose'], 'price oil')).toEqual({ total: 0, hits: [] });
});

test('a hit names its document and carries the rest of its post', async () => {
  expect(await find(['no', '', 'The flood came.', 'flood'], 'flood', { limit: 1 })).toEqual({
    total: 2,
    hits: [{ document: 2, id: 'd3', start: 4, end: 9, before: 'The ', match: 'flood', after: ' came.' }],
  });
});

test('the last word of two million characters is found, in its own sentence', async () => {
  const text = `${'The rain fell all day.  '.repeat(84_000)}Then came the flood`;
  const { hits } = await find([text], 'flood');
  expect(hits).toMatchObject([{ start: text.length - 5, before: 'Then came the ' }]);
});

test('a word after a megabyte without a space is found', async () => {
  expect(await spans(`${'x'.repeat(1_000_000)} flood`, 'flood')).toEqual([[1_000_001, 1_000_006, 'flood']]);
});

test('varied lines leave out reposts', async () => {
  const { total, hits } = await find(['flood alert', 'RT @a flood alert!', 'flood over'], 'flood', { order: 'varied' });
  expect([total, hits.map(({ id }) => id).sort()]).toEqual([3, ['d1', 'd3']]);
});
