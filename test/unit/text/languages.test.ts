import { describe, expect, test } from 'vitest';
import { loadLanguage } from '#shared/text/load-language';
import { testEngine } from '../open-texts';

const { host, call, corpusOf } = testEngine();

test.each([
  ['en', "turbine Turbines TURBINE turbine's #turbine"],
  ['en', 'classification classi\u00adﬁcation'],
  ['en', 'child children'],
  ['nl', 'molen Molens'],
  ['nl', 'turbine turbines'],
  ['nl', "auto auto's"],
  ['fr', 'énergie Énergies'],
  ['tr', 'ışık IŞIK Işık ışıklar'],
  ['tr', "İzmir izmir İzmir'de"],
  ['ar', 'معلم مُعَلِّم معلـــم المعلم والمعلم ومعلم بالمعلم للمعلم'],
  ['ar', 'أسعار اسعار الأسعار'],
  ['ar', 'طاقة طاقه الطاقة'],
  ['ar', 'مستشفى مستشفي'],
  ['ar', 'وزير الوزير ووزير والوزير'],
  ['ar', 'التزام الالتزام'],
])('in %s, %s share a key', async (code, words) => {
  expect(new Set(words.split(' ').map((await loadLanguage(host, code)).key)).size).toBe(1);
});

test.each([
  ['en', 'does', 'doe'],
  ['en', 'news', 'new'],
  ['nl', 'netten', 'net'],
  ['tr', 'sır', 'sir'],
  ['ar', 'معلم', 'علم'],
  ['ar', 'وجود', 'جود'],
  ['ar', 'وسائل', 'سائل'],
  ['ar', 'الله', 'له'],
])('in %s, %s is not %s', async (code, word, other) => {
  const { key } = await loadLanguage(host, code);
  expect(key(word)).not.toBe(key(other));
});

test('a wrong language code is refused, and a language without resources still has keys', async () => {
  await expect(loadLanguage(host, 'english')).rejects.toThrow('"english" is not a language code');
  expect((await loadLanguage(host, 'cy')).key('Gwynt')).toBe('gwynt');
});

test('too little to tell is English, but a Latin word does not hide another script', async () => {
  const detectLanguage = async (text) => (await call('describeCorpus', { corpus: corpusOf([text]) })).language;
  expect(await Promise.all(['🌊 12', 'flood alert'].map(detectLanguage))).toEqual(['en', 'en']);
  expect(await detectLanguage('中国的能源政策支持 GPS 技术的发展')).toBe('zh');
});

const SAMPLES = [
  {
    code: 'nl',
    text: 'De molen levert stroom aan het dorp. Nieuwe molens staan op zee, waar de wind harder waait en niemand er last van heeft. Het dorp is er blij mee.',
    seed: 'molen',
    matches: ['molen', 'molens'],
    companion: 'stroom',
    stopWords: ['de', 'het', 'aan'],
  },
  {
    code: 'fr',
    text: "L'énergie du vent alimente le village. Les énergies propres coûtent moins cher qu'avant, et le village vend son surplus d’énergie aux voisins.",
    seed: 'énergie',
    matches: ['énergie', 'énergies', 'énergie'],
    companion: 'vent',
    stopWords: ["l'", 'd’', "qu'", 'le'],
  },
  {
    code: 'tr',
    text: 'Işık ve rüzgar köye elektrik sağlıyor. Bu köyde ışıklar geceleri hiç sönmüyor, çünkü yeni türbinler için yeterli rüzgar her zaman bulunuyor. IŞIK herkesi sevindiriyor.',
    seed: 'ışık',
    matches: ['Işık', 'ışıklar', 'IŞIK'],
    companion: 'rüzgar',
    stopWords: ['ve', 'bu', 'için'],
  },
  {
    code: 'ar',
    text: 'ارتفع سعر النفط في الأسواق العالمية هذا الأسبوع. وفي التقرير أن الغاز والنفط هما أساس الاقتصاد، وأن نفط المنطقة يكفي إلى نهاية القرن.',
    seed: 'نفط',
    matches: ['النفط', 'والنفط', 'نفط'],
    companion: 'سعر',
    stopWords: ['في', 'وفي', 'إلى', 'وأن'],
  },
  {
    code: 'zh',
    text: '中国的能源政策支持清洁技术。新的能源来自太阳和海洋。我们在2024年建设了很多电站。',
    seed: '能源',
    matches: ['能源', '能源'],
    companion: '政策',
    stopWords: ['的', '和', '了'],
  },
  {
    code: 'ja',
    text: '日本の電力は風と太陽から作られています。新しい技術で電力の価格が下がりました。',
    seed: '電力',
    matches: ['電力', '電力'],
    companion: '技術',
    stopWords: ['の', 'は', 'から'],
  },
  {
    code: 'th',
    text: 'ประเทศไทยผลิตไฟฟ้าจากลมและแสงแดด ราคาของไฟฟ้าในเมืองลดลงทุกปี',
    seed: 'ไฟฟ้า',
    matches: ['ไฟฟ้า', 'ไฟฟ้า'],
    companion: 'ราคา',
    stopWords: ['และ', 'จาก', 'ของ'],
  },
];

describe.each(SAMPLES)('a text in $code', ({ code, text, seed, matches, companion, stopWords }) => {
  const corpus = corpusOf([text]);

  test('is recognised', async () => {
    expect(await call('describeCorpus', { corpus })).toMatchObject({ language: code });
  });

  test('shows every form of a term', async () => {
    const { hits } = await call('concordance', { corpus, term: seed, limit: 10, order: 'corpus' });
    expect(hits.map(({ start, end }) => text.slice(start, end))).toEqual(matches);
  });

  test.each(['default', 'dske'])('gives content words and no stop words to %s', async (method) => {
    const { suggestions } = await call('expand', { corpus, seeds: [seed], method, limit: 100 });
    const terms = suggestions.map(({ term }) => term.toLowerCase());
    expect(terms).toContain(companion);
    expect(terms.filter((term) => stopWords.includes(term) || /\d/.test(term))).toEqual([]);
  });
});
