import { ENGLISH_STOP_WORDS } from './english/stop-words';
import { fold } from './fold';
import { LANGUAGES } from './languages';
import { Kind, tokenize } from './tokenize';

/** franc reads 2,048 characters, which is about this many words. */
const SAMPLE_WORDS = 350;
/** Letter statistics say little about fewer characters than this. */
const MIN_LATIN_LENGTH = 100;
/** Slang misleads letter statistics, but running text in other languages stays well below this share. */
const ENGLISH_STOP_SHARE = 0.3;
const ALIASES: Partial<Record<string, string>> = { nb: 'no', nn: 'no', fil: 'tl' };

/** The language of most of the text, as an ISO 639-1 code; English when there is too little to tell. */
export async function detectLanguage(text: string): Promise<string> {
  const words: string[] = [];
  tokenize(text, (token, _start, kind) => {
    if (kind === Kind.word) words.push(fold(token));
  });
  if (words.filter((word) => ENGLISH_STOP_WORDS.has(word)).length >= ENGLISH_STOP_SHARE * words.length) return 'en';

  const step = Math.ceil(words.length / SAMPLE_WORDS);
  const sample = words.filter((_, i) => i % step === 0).join(' ');
  if (sample.length < MIN_LATIN_LENGTH && isMostlyLatin(words)) return 'en';
  const { francAll } = await import('franc');
  const codes = francAll(sample, { minLength: 1 }).map(([code]) => Intl.getCanonicalLocales(code)[0]);
  return codes.map((code) => ALIASES[code] ?? code).find((code) => LANGUAGES.includes(code)) ?? 'en';
}

const isMostlyLatin = (words: string[]) => 2 * words.filter((word) => /\p{sc=Latin}/u.test(word)).length > words.length;
