import type { Host } from '../host';
import { RESOURCES, readJson } from '../resources';
import { UserError } from '../user-error';
import { englishKey } from './english/inflection';
import { ENGLISH_STOP_WORDS } from './english/stop-words';
import { fold } from './fold';
import type { Language } from './language';
import { languageName, LANGUAGES } from './languages';

type Resources = Pick<Host, 'readResource'>;
type Morphology = [stopWords: ReadonlySet<string>, stem: (word: string) => string];

export async function loadLanguage(host: Resources, code: string): Promise<Language> {
  const isCode = LANGUAGES.includes(code) || (/^[a-z]{2,3}$/.test(code) && languageName(code) !== code);
  if (!isCode) {
    throw new UserError(`"${code}" is not a language code. Use one such as en, nl or ar.`);
  }
  if (code === 'ar') return (await import('./arabic/language')).loadArabic(host);
  const [stopWords, stem] = await loadMorphology(host, code);
  // In Turkish the small letter of I is ı, and what follows an apostrophe is a name's case ending.
  const spell = code === 'tr' ? (token: string) => fold(token.replaceAll('I', 'ı')).split("'")[0] : fold;
  // A token ends in an apostrophe only if it is an elided article or pronoun.
  const isStop = (word: string) => stopWords.has(word) || word.endsWith("'");
  return {
    code,
    // A stop word is its own key, or "does" would be the plural of "doe".
    key: (token) => {
      const word = spell(token);
      return isStop(word) ? word : stem(word) || word;
    },
    isStopWord: (token) => isStop(spell(token)),
  };
}

async function loadMorphology(host: Resources, code: string): Promise<Morphology> {
  if (code !== 'en') return loadOther(host, code);
  const lemmas = new Map(await readJson<[string, string][]>(host, RESOURCES.englishLemmas));
  return [ENGLISH_STOP_WORDS, (word) => englishKey(word, lemmas)];
}

/** The plurals that Snowball leaves apart from their singular: auto's, turbines, molens. */
const DUTCH_PLURAL = /'s$|(?<=\p{L}{3}e[lnr]?)s$/u;

async function loadOther(host: Resources, code: string): Promise<Morphology> {
  const stopWords = new Set(LANGUAGES.includes(code) ? await readJson<string[]>(host, RESOURCES.stopWords(code)) : []);
  const { algorithms, newStemmer } = await import('snowball-stemmers');
  const algorithm = code === 'sl' ? 'slovene' : languageName(code).toLowerCase();
  const stemmer = algorithms().includes(algorithm) ? newStemmer(algorithm) : undefined;
  const stem = (word: string) => {
    const bare = word.replace(code === 'nl' ? DUTCH_PLURAL : /'s$/, '');
    const stemmed = stemmer?.stem(bare) ?? bare;
    // Dutch "netten" (grids) must not vanish into the stop word "net" (just).
    return stopWords.has(stemmed) ? `${stemmed}-` : stemmed;
  };
  return [stopWords, stem];
}
