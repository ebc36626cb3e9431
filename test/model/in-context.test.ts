import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inFolder } from '../cli/lexloom';
import { testEngine } from '../unit/open-texts';

const TEXTS = {
  en: {
    text: `We present a novel approach to flood forecasting. A wireless sensor network measures the water level of the river,
and a Kalman filter merges the readings with weather radar. The results show clear gains.`,
    wanted: ['flood forecasting', 'wireless sensor network', 'Kalman filter'],
  },
  es: {
    text: `Presentamos un nuevo enfoque para estudiar la energía eólica. Una red neuronal predice cada hora lo que producirá el
parque, y un algoritmo genético decide dónde conviene colocar las turbinas. Los resultados muestran mejoras claras.`,
    wanted: ['energía eólica', 'algoritmo genético'],
  },
  tr: {
    text: `Bu çalışmada yeni bir yaklaşım sunuyoruz. Rüzgar enerjisi için yapay sinir ağı ile saatlik tahmin yapılmakta, ardından
genetik algoritma ile türbinler yerleştirilmektedir. Sonuçlar açık bir iyileşme göstermektedir.`,
    wanted: ['yapay sinir ağı', 'genetik algoritma'],
  },
  ar: {
    text: 'يهتم العلماء بالطاقة الشمسية لأنها نظيفة. وتحول الخلايا الكهروضوئية ضوء النهار إلى كهرباء. وللطاقة الشمسية فوائد كثيرة.',
    wanted: ['الطاقة الشمسية'],
  },
};

const engine = testEngine();
async function extract(texts, language, more = {}, { call, corpusOf } = engine) {
  const request = { corpus: corpusOf(texts, language), method: 'in-context', from: 0, count: 99, limit: 5, ...more };
  return (await call('extractKeyphrases', request)).documents.map(({ keyphrases }) => keyphrases);
}
const phrasesOf = (keyphrases) => keyphrases.map(({ phrase }) => phrase);

test.each(Object.entries(TEXTS))('in %s, the topics of a lone abstract come first', async (code, { text, wanted }) => {
  const [found] = await extract([text], code);
  expect(phrasesOf(found)).toEqual(expect.arrayContaining(wanted));
});

test('odd documents get a list or none, the same alone, among others and on more threads', async () => {
  const texts = [TEXTS.en.text, 'It is so.', 'rotor', 'pump valve '.repeat(3000), '😀 https://example.org/a #wind'];
  const lists = await extract(texts, 'en');
  expect(lists.slice(1, 3).map(phrasesOf)).toEqual([[], ['rotor']]);
  expect(lists.flat().every(({ score }) => score > 0 && score < 1)).toBe(true);
  expect(await extract(texts, 'en', { count: 1 })).toEqual(lists.slice(0, 1));
  expect(await extract(texts, 'en', {}, testEngine({ threads: 2 }))).toEqual(lists);
});

test('it learns what only meaning tells, for words that it never saw, and its model holds none', async () => {
  const foods = 'Suppe Torte Wurst Butter Nudel Sahne Pizza Kartoffel Tomate Banane'.split(' ');
  const others = 'Lampe Straße Tasche Brücke Zeitung Wolke Kirche Regierung Schule Mauer'.split(' ');
  const sentence = (words) => `Hier ist die ${words[0]}, und dort ist die ${words[1]}.`;
  const documents = foods.flatMap((food, i) =>
    [0, 1, 2, 3].map((turn) => {
      const other = others[(i + turn) % others.length];
      return { text: sentence(turn % 2 ? [food, other] : [other, food]), keyphrases: [food] };
    }),
  );
  const { folder, run } = inFolder({ 'gold.jsonl': documents.map((each) => JSON.stringify(each)).join('\n') });
  expect(run('train gold.jsonl --lang de --method in-context --out model.json').stdout).toContain('40 documents');
  const file = readFileSync(join(folder, 'model.json'), 'utf8');
  expect(file).not.toMatch(/Kartoffel|Regierung/i);

  const model = JSON.parse(file);
  const unseen = [sentence(['Schokolade', 'Treppe']), sentence(['Fabrik', 'Karotte'])];
  expect((await extract(unseen, 'de', { model, limit: 1 })).flatMap(phrasesOf)).toEqual(['Schokolade', 'Karotte']);
  const changed = (change) =>
    extract(unseen, 'de', { model: { ...model, parameters: { ...model.parameters, ...change } } });
  await expect(changed({ networks: [[]] })).rejects.toThrow('damaged');
  await expect(changed({ encoder: 'another' })).rejects.toThrow('Train it again');
});
