import { expect, test } from 'vitest';
import { loadLanguage } from '#shared/text/load-language';
import { testEngine } from '../open-texts';

const { host } = testEngine();
const belongs = (language, form, base) => language.bases(form).includes(language.asBase(base));

test.each([
  ['en', 'hunt', 'hunts Hunted hunting'],
  ['en', 'hope', 'hopes hoped hoping'],
  ['en', 'hop', 'hops hopped hopping'],
  ['en', 'tie', 'ties tied tying'],
  ['en', 'panic', 'panicked panicking'],
  ['en', 'think', 'thought thinking'],
  ['en', 'go', 'goes went gone going'],
  ['en', 'mouse', "mice mouse's"],
  ['en', 'nurse', "nurses nurses'"],
  ['en', 'angry', 'angrier angriest'],
  ['en', 'doomscroll', 'doomscrolls doomscrolled doomscrolling'],
  ['nl', 'motor', 'motoren motors'],
  ['nl', 'idee', 'ideeën'],
  ['fr', 'École', 'Ecole écoles'],
  ['fr', 'cœur', 'coeur'],
  ['de', 'Häuser', 'Haeuser Haus'],
  ['he', 'סֵפֶר', 'ספר'],
  ['ar', 'رجل', 'رجلا رجلاً ورجلًا الرجل هالرجل'],
  ['ar', 'شيء', 'شيئا شيئاً'],
  ['ar', 'باب', 'عالباب وعالباب بهالباب'],
  ['ar', 'دكتور', 'يادكتور'],
  ['ar', 'الغاز', 'والغاز بالغاز'],
])('in %s, %s has the forms %s', async (code, base, forms) => {
  const language = await loadLanguage(host, code);
  expect(forms.split(' ').filter((form) => !belongs(language, form, base))).toEqual([]);
});

test.each([
  ['en', 'hop', 'hoping hoped'],
  ['en', 'star', 'staring'],
  ['en', 'singe', 'singing'],
  ['en', 'see', 'seed'],
  ['en', 'even', 'evening'],
  ['en', 'numb', 'number'],
  ['en', 'doe', 'does'],
  ['en', 'arms', 'arm armed'],
  ['nl', 'vaar', 'gevaar'],
  ['ar', 'سوري', 'سوريا'],
  ['ar', 'سمين', 'ياسمين'],
  ['ar', 'علي', 'على وعلى'],
])('in %s, %s does not have the forms %s', async (code, base, forms) => {
  const language = await loadLanguage(host, code);
  expect(forms.split(' ').filter((form) => belongs(language, form, base))).toEqual([]);
});

test('an English form can be a word of its own and an inflection of others', async () => {
  const { bases, isInflected } = await loadLanguage(host, 'en');
  expect(bases('leaves').toSorted()).toEqual(['leaf', 'leave', 'leaves']);
  expect(['walk', 'walked', 'saw', 'feet'].map(isInflected)).toEqual([false, true, false, true]);
});

test('dialects have their stop words', async () => {
  const { isStopWord } = await loadLanguage(host, 'ar');
  expect(['اللي', 'مش', 'عشان', 'وليش', 'شارع'].map(isStopWord)).toEqual([true, true, true, true, false]);
});
