import { fold } from '../fold';
import { ARABIC_STOP_WORDS } from './stop-words';

/** The article, alone or after a conjunction or a preposition; else the conjunction و before three letters or more. */
const PREFIX = /^(?:[وف]?(?:[بك]?ال|لل)(?=..)|و(?=...))/u;

/** Words that only seem to have a prefix, and would meet another without it: وجود (existence) and جود (generosity). */
const WHOLE_WORDS = fold(
  `وجود وصول وسائل وسيل وزير وزار وقود وحد وحيد وصف وصل وطن وقت وجه وسط وضع وزن ورق ورد ورث وعد وعي وفد وفا وفر وقف
  وقع وقوع وقوف وقاي وكال وكيل ولاي ولاد ولد والد وليد وهم وثائق وظائف وراث وسام وداع ودائع وجب ومض وباء ورم وتر وحش
  بالغ ألم ألف آلي آلات التزام التهاب`,
).split(/\s+/);
const WHOLE_WORD = new RegExp(`^(?:${WHOLE_WORDS.join('|')})(?:ي?(?:ه|ات|ون|ين|ان|ا)?|ت?(?:ه|ها|هم|نا))$`, 'u');

/**
 * A folded word without the article and the conjunction before it. Prefixes go for as long as there seems to be one,
 * so a word that merely starts like one still has the same key with and without the article.
 */
export function arabicKey(word: string): string {
  const rest = WHOLE_WORD.test(word) ? word : word.replace(PREFIX, '');
  return rest === word || ARABIC_STOP_WORDS.has(rest) ? word : arabicKey(rest);
}
