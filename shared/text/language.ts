import type { Host } from '../host';
import { RESOURCES, readJson } from '../resources';
import { UserError } from '../user-error';
import { englishKey } from './english/inflection';
import { ENGLISH_STOP_WORDS } from './english/stop-words';
import { fold } from './fold';
import { languageName, LANGUAGES } from './languages';

export interface Language {
  code: string;
  /** What the inflections of a word share. It depends on the word alone, so it holds across corpora. */
  key: (token: string) => string;
  isStopWord: (token: string) => boolean;
}

type Resources = Pick<Host, 'readResource'>;

export async function loadLanguage(host: Resources, code: string): Promise<Language> {
  if (!/^[a-z]{2,3}$/.test(code) || languageName(code) === code) {
    throw new UserError(`"${code}" is not a language code. Use one such as en, nl or ar.`);
  }
  const [stopWords, stem] = code === 'en' ? await loadEnglish(host) : await loadOther(host, code);
  return {
    code,
    // A stop word is its own key, or "does" would be the plural of "doe".
    key: (token) => {
      const word = fold(token);
      return stopWords.has(word) ? word : stem(word) || word;
    },
    isStopWord: (token) => stopWords.has(fold(token)),
  };
}

type Morphology = [stopWords: ReadonlySet<string>, stem: (word: string) => string];

async function loadEnglish(host: Resources): Promise<Morphology> {
  const lemmas = new Map(await readJson<[string, string][]>(host, RESOURCES.englishLemmas));
  return [ENGLISH_STOP_WORDS, (word) => englishKey(word, lemmas)];
}

async function loadOther(host: Resources, code: string): Promise<Morphology> {
  const stopWords = LANGUAGES.includes(code) ? await readJson<string[]>(host, RESOURCES.stopWords(code)) : [];
  const { algorithms, newStemmer } = await import('snowball-stemmers');
  const algorithm = code === 'sl' ? 'slovene' : languageName(code).toLowerCase();
  const stemmer = algorithms().includes(algorithm) ? newStemmer(algorithm) : undefined;
  return [new Set(stopWords), (word) => stemmer?.stem(word) ?? word];
}
