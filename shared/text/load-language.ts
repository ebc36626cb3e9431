import { UserError } from '../user-error';
import { arabic } from './arabic/language';
import { english } from './english/language';
import type { Language, LanguageModule, Resources } from './language';
import { languageName, LANGUAGES } from './languages';
import { scriptOf, usualScript } from './scripts';
import { dutch } from './stemmed/dutch';
import { french } from './stemmed/french';
import { stemmedLanguage } from './stemmed/language';
import { turkish } from './stemmed/turkish';

/** The languages that have rules of their own. */
const MODULES = [arabic, dutch, english, french, turkish];

export function languageModule(code: string): LanguageModule {
  const isCode = LANGUAGES.includes(code) || (/^[a-z]{2,3}$/.test(code) && languageName(code) !== code);
  if (!isCode) throw new UserError(`"${code}" is not a language code. Use one such as en, nl or ar.`);
  return MODULES.find((module) => module.code === code) ?? stemmedLanguage(code);
}

/** What text is taken for when there is too little to tell. */
export const DEFAULT_LANGUAGE = english.code;

/** The language of a word that stands in a document of another script. Any other is read as its document is. */
export const GUEST_LANGUAGES: Partial<Record<string, string>> = { Latn: english.code, Arab: arabic.code };

/** The first of some languages, which leaves a word in another script to the first of them that is written in it. */
export function mixedLanguage(languages: readonly Language[]): Language {
  const [main] = languages;
  const byScript = new Map(languages.toReversed().map((language) => [usualScript(language.code), language]));
  if (byScript.size === 1) return main;
  const own = (token: string) => byScript.get(scriptOf(token)) ?? main;
  return {
    ...main,
    spell: (token) => own(token).spell(token),
    key: (token) => own(token).key(token),
    bases: (token) => own(token).bases(token),
    asBase: (token) => own(token).asBase(token),
    isInflected: (token) => own(token).isInflected(token),
    isStopWord: (token) => own(token).isStopWord(token),
    segment: languages.find(({ segment }) => segment)?.segment,
  };
}

/** By the reader of their resources. Indexing, the open corpus and its contrasts all ask for the same ones. */
const loaded = new WeakMap<Resources['readResource'], Map<string, Language>>();

export async function loadLanguage(host: Resources, code: string): Promise<Language> {
  const { traits, loadForms } = languageModule(code);
  const known = loaded.get(host.readResource) ?? new Map<string, Language>();
  loaded.set(host.readResource, known);
  const language = known.get(code) ?? { code, ...traits, ...(await loadForms(host)) };
  known.set(code, language);
  return language;
}
