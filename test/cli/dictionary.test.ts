import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inFolder, jsonLines } from './lexloom';

const pairs = (words) => words.flatMap((a) => words.filter((b) => b !== a).map((b) => `The ${a} and the ${b}.`));
const WEATHER = ['storm', 'rain', 'snow', 'wind', 'hail'];
const FOOD = ['soup', 'bread', 'cheese', 'pasta', 'salad'];

test('grow adds automatic terms to each category, and score uses the result', () => {
  const { folder, run, json } = inFolder({
    'posts.jsonl': jsonLines([...pairs(WEATHER), ...pairs(FOOD)]),
    'seeds.csv': 'term,categories,status\nstorm,weather,seed\nsoup,food,seed\nhail,,rejected\n',
    'new.csv': 'text,town\nRain and snow,=Oban\n',
  });
  const grown = json('grow posts.jsonl --lexicon seeds.csv --top 3');
  const added = grown.terms.filter(({ decidedBy }) => decidedBy === 'Lexloom (automatic)');
  const termsOf = (name) => added.filter(({ categories }) => categories[0] === name).map(({ term }) => term);
  expect(termsOf('weather').sort()).toEqual(['rain', 'snow', 'wind']);
  expect(termsOf('food').filter((term) => FOOD.includes(term))).toHaveLength(3);
  expect(grown.terms).toHaveLength(9);

  writeFileSync(join(folder, 'grown.json'), JSON.stringify(grown));
  expect(JSON.parse(run('score new.csv --lexicon grown.json --format jsonl').stdout).category).toBe('weather');
  const [header, row] = run('score new.csv --lexicon grown.json --by counts --format csv').stdout.split(/\r?\n/);
  expect(header).toMatch(/id,category,words,weather_hits,weather_negated,weather_rate,weather_weight,food_hits.*town$/);
  expect(row).toMatch(/,weather,3,2,0,0\.666.*'=Oban/);
});
