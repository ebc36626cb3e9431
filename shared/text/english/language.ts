import { openWordTable } from '../../arrays/word-table';
import { readJson, RESOURCES } from '../../resources';
import { fold } from '../fold';
import type { Forms, LanguageModule, Resources } from '../language';
import { loadSnowball } from '../snowball';
import { glossaryPatterns } from './glossary-patterns';
import { basesOf, distinct, regularSingular, withoutPossessive, type Dictionary } from './inflection';
import { neutralSpelling } from './neutral-spelling';
import { ENGLISH_STOP_WORDS } from './stop-words';

export const english: LanguageModule = {
  code: 'en',
  traits: {
    hasGeneralVectors: true,
    hasFullTags: true,
    neutralSpelling,
    glossaryPatterns,
    capitalisesNames: true,
    spacesCompounds: true,
    keyphraseModels: ['default', 'in-context', 'bilstm', 'dbn'],
    endings: [/[^isu]s$/, /..ed$/, /...ing$/],
    hasSentiment: true,
    loadStemmer: async () => (await loadSnowball('en')) ?? String,
  },
  loadStopWords: () => Promise.resolve(ENGLISH_STOP_WORDS),
  articles: ['the', 'a', 'an'],
  loadTagger: async () => (await import('./tagger')).tagEnglish,
  loadForms,
};

export async function loadDictionary(host: Resources): Promise<Dictionary> {
  return {
    uses: openWordTable(await host.readResource(RESOURCES.englishWords)),
    irregular: new Map(await readJson<[string, string[]][]>(host, RESOURCES.englishIrregulars)),
  };
}

async function loadForms(host: Resources): Promise<Forms> {
  const dictionary = await loadDictionary(host);
  /** The words whose key is not their regular singular. */
  const keys = new Map(await readJson<[string, string][]>(host, RESOURCES.englishLemmas));
  return {
    spell: fold,
    asBase: (token) => fold(token).replace(/(?<=s)'$/, ''),
    key(token) {
      const word = fold(token);
      // A stop word is its own key, or "does" would be the plural of "doe".
      if (ENGLISH_STOP_WORDS.has(word)) return word;
      const bare = withoutPossessive(word);
      return (keys.get(bare) ?? regularSingular(bare)) || word;
    },
    bases(token) {
      const word = fold(token);
      const bare = ENGLISH_STOP_WORDS.has(word) ? word : withoutPossessive(word);
      return distinct([word, bare, ...basesOf(bare, dictionary)]);
    },
    isInflected(token) {
      const word = fold(token);
      if (word !== withoutPossessive(word)) return true;
      return dictionary.uses.get(word) === undefined && basesOf(word, dictionary).length > 0;
    },
    isStopWord: (token) => ENGLISH_STOP_WORDS.has(fold(token)) || /^.{1,2}'$|^.*[^s]'$/.test(fold(token)),
  };
}
