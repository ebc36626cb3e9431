import { fold } from '../fold';
import type { LanguageModule } from '../language';
import { loadSnowball } from '../snowball';

interface Spelling {
  spell?: (token: string) => string;
  /** An ending that Snowball would leave on a word. */
  ending?: RegExp;
  mendStem?: (stem: string, word: string) => string;
}

/** An elided article or pronoun, such as l' or dell'. A longer word that ends in s' is a possessive. */
const ELIDED = /(?<!..s)'$/;

/** A language with a published stop list and a Snowball stemmer, or without either. */
export function stemmedLanguage(
  code: string,
  { spell = fold, ending = /'s?$/, mendStem = String }: Spelling = {},
): LanguageModule {
  const loadStopWords = async () => (await import('./published-stop-words')).publishedStopWords(code);
  return {
    code,
    traits: { hasStemKeys: true },
    loadStopWords,
    async loadForms() {
      const stopWords = new Set([...(await loadStopWords())].flatMap((word) => [word, spell(word)]));
      const stem = await loadSnowball(code);
      const isStop = (word: string) => stopWords.has(word) || ELIDED.test(word);
      function key(token: string): string {
        const word = spell(token);
        if (isStop(word)) return word;
        const bare = word.replace(ending, '');
        const stemmed = mendStem(stem?.(bare) ?? bare, bare);
        // Dutch "netten" (grids) must not vanish into the stop word "net" (just).
        return stopWords.has(stemmed) ? `${stemmed}-` : stemmed || word;
      }
      return {
        spell,
        key,
        bases: (token) => [key(token)],
        asBase: key,
        isInflected: () => false,
        isStopWord: (token) => isStop(spell(token)),
      };
    },
  };
}
