/**
 * The ways to read an Arabic word as conjunction + preposition + article + stem + pronoun, and how likely each class of
 * stem is to take those parts. The shares are rough figures for news text; only their sizes relative to each other matter.
 */
import { fold } from '../fold';
import { STEM_CLASSES, type Reading, type StemClass } from '../segmentation';
import { ARABIC_PARTICLES, ARABIC_STOP_WORDS } from './stop-words';

type Shares = Partial<Record<string, number>>;

const PARTS: Record<StemClass, { conjunctions: Shares; prefixes: Shares; article: number; pronoun: number }> = {
  noun: {
    conjunctions: { '': 0.86, و: 0.13, ف: 0.01 },
    prefixes: { '': 0.8, ل: 0.11, ب: 0.08, ك: 0.01 },
    article: 0.45,
    pronoun: 0.12,
  },
  name: {
    conjunctions: { '': 0.87, و: 0.125, ف: 0.005 },
    prefixes: { '': 0.92, ل: 0.05, ب: 0.027, ك: 0.003 },
    article: 0,
    pronoun: 0,
  },
  verb: {
    conjunctions: { '': 0.67, و: 0.28, ف: 0.05 },
    prefixes: { '': 0.88, س: 0.06, ل: 0.06 },
    article: 0,
    pronoun: 0.1,
  },
  particle: {
    conjunctions: { '': 0.75, و: 0.2, ف: 0.05 },
    prefixes: { '': 0.85, ل: 0.07, ب: 0.07, ك: 0.01 },
    article: 0,
    pronoun: 0.3,
  },
};
const PRONOUNS = Object.entries({
  ه: 0.36,
  ها: 0.3,
  هم: 0.13,
  نا: 0.06,
  ي: 0.05,
  ك: 0.04,
  هما: 0.02,
  كم: 0.02,
  ني: 0.01,
  هن: 0.01,
});
/** What dialects write as part of a noun: "this" and "on" before the article, and the vocative without it. */
const DIALECT_PROCLITICS = Object.entries({ ه: 0.004, به: 0.001, له: 0.001, ع: 0.003, يا: 0.012 });
/** Before a pronoun some last letters change: سيارته is سيارة with ه. */
const RESTORED: [written: string, alone: string][] = [
  ['ت', 'ة'],
  ['ا', 'ى'],
  ['ي', 'ى'],
  ['ئ', 'ء'],
  ['ؤ', 'ء'],
  ['و', 'وا'],
];
/** How often writers put ه for a final ة. */
const UNDOTTED_SHARE = 0.03;
const ALREADY_PLAIN = /^[\u0621\u0624\u0626-\u063a\u0641-\u064a]*$/;
const DIALECT_OPENING = /^و?(?:[بل]?هال|عال|يا)/;
const IMPERFECT = /^[يتنا]../;

/** A word without vowel marks and with one alef, but with ة and ى, which tell a stem's end from a pronoun. */
export const plainSpelling = (word: string): string =>
  ALREADY_PLAIN.test(word)
    ? word
    : word
        .normalize('NFKC')
        .replace(/[\u064b-\u065f]|\u0670|\u0640|\p{Cf}/gu, '')
        .replace(/[أإآٱ]/g, 'ا')
        .replaceAll('ی', 'ي')
        .replaceAll('ک', 'ك');

/** Every reading of a word in its plain spelling. */
export function readingsOf(word: string): Reading[] {
  const readings: Reading[] = [];
  for (const stemClass of STEM_CLASSES) {
    const { conjunctions, prefixes, article, pronoun } = PARTS[stemClass];
    for (const conjunction of ['', word[0]]) {
      for (const prefix of ['', word.charAt(conjunction.length)]) {
        const share = (conjunctions[conjunction] ?? 0) * (prefixes[prefix] ?? 0);
        const rest = word.slice(conjunction.length + prefix.length);
        if (share === 0 || rest === '') continue;
        const proclitics = [conjunction, prefix].filter(Boolean);
        const add = (stem: string, chance: number, hasArticle = false, ending = '') => {
          const isFunctionWord =
            stemClass !== 'particle' && !hasArticle && ARABIC_STOP_WORDS.has(fold(stem)) && !stem.endsWith('ة');
          if (!isFunctionWord && isPossible(stem, stemClass, prefix, ending)) {
            readings.push({ proclitics, pronoun: ending, hasArticle, stem, stemClass, chance: share * chance });
          }
        };
        const addUnsuffixed = (stem: string, chance: number, hasArticle: boolean) => {
          add(stem, chance, hasArticle);
          if (stem.endsWith('ه')) add(`${stem.slice(0, -1)}ة`, chance * UNDOTTED_SHARE, hasArticle);
        };

        addUnsuffixed(rest, 1 - article - pronoun, false);
        for (const stem of article > 0 ? stemsAfterArticle(rest, prefix) : []) addUnsuffixed(stem, article, true);
        for (const [ending, chance] of pronoun > 0 ? PRONOUNS : []) {
          if (!rest.endsWith(ending)) continue;
          for (const stem of stemsBeforePronoun(rest.slice(0, -ending.length)))
            add(stem, pronoun * chance, false, ending);
        }
      }
    }
  }
  return DIALECT_OPENING.test(word) ? [...readings, ...dialectReadingsOf(word)] : readings;
}

function dialectReadingsOf(word: string): Reading[] {
  const conjunction = word.startsWith('و') ? 'و' : '';
  return DIALECT_PROCLITICS.flatMap(([clitic, share]) => {
    const hasArticle = clitic !== 'يا';
    const opening = conjunction + clitic + (hasArticle ? 'ال' : '');
    const stem = word.slice(opening.length);
    if (!word.startsWith(opening) || stem.length < 2 || (!hasArticle && ARABIC_STOP_WORDS.has(fold(stem)))) return [];
    const proclitics = [conjunction, clitic].filter(Boolean);
    // Two letters are a noun by chance too often: عالمي is not "on the water".
    const chance = share * (PARTS.noun.conjunctions[conjunction] ?? 0) * (stem.length === 2 ? 0.1 : 1);
    const reading = { proclitics, pronoun: '', hasArticle, stem, stemClass: 'noun' as const, chance };
    const dotted = { ...reading, stem: stem.replace(/ه$/, 'ة'), chance: chance * UNDOTTED_SHARE };
    return stem.endsWith('ه') ? [reading, dotted] : [reading];
  });
}

/** After ل the article loses its alef, and before another ل its lam too: للسلام, للغة. */
function stemsAfterArticle(rest: string, prefix: string): string[] {
  if (prefix !== 'ل') return rest.startsWith('ال') ? [rest.slice(2)] : [];
  return rest.startsWith('ل') ? [rest.slice(1), rest] : [];
}

function stemsBeforePronoun(written: string): string[] {
  const restored = RESTORED.filter(([last]) => written.endsWith(last)).map(([, alone]) => written.slice(0, -1) + alone);
  return /[ةى]$/.test(written) ? [] : [written, ...restored];
}

function isPossible(stem: string, stemClass: StemClass, prefix: string, pronoun: string): boolean {
  if (stemClass === 'particle')
    return stem.length === 1 ? 'لب'.includes(stem) && pronoun !== '' && !prefix : ARABIC_PARTICLES.has(fold(stem));
  if (stem.length < (stemClass === 'noun' ? 2 : 3)) return false;
  if (stemClass === 'noun') return pronoun !== 'ني';
  // What starts like the article has it, unless it takes the article itself, as the noun التزام does.
  if (/^(?:[وفبك]?ال|لل)../.test(stem)) return false;
  if (stemClass === 'name') return true;
  // On a past verb نا is its subject, which is no clitic.
  return !stem.endsWith('ة') && pronoun !== 'ي' && (IMPERFECT.test(stem) || (!prefix && pronoun !== 'نا'));
}
