import { cached } from '../cached';
import { titled } from '../document';
import type { Host } from '../host';
import type { Job } from '../job';
import type { Language } from '../text/language';
import { languageModule, loadLanguage, mixedLanguage } from '../text/load-language';
import { UserError } from '../user-error';
import type { CorpusIndex, TextIndex } from './corpus-index';
import type { CorpusRef } from './corpus-ref';
import { buildIndex, buildTextIndex } from './indexing/build-index';

interface Opened {
  /** Stands for the corpus in the cache keys of all that is derived from it. */
  id: string;
  ref: CorpusRef;
  /** The main language, which leaves a word in another script to the corpus's language for that script. */
  rules: Language;
  /** Each of `languages`. */
  allRules: Language[];
  /** How to read other text, such as a contrast, so that its keys meet the corpus's. */
  reading: { language?: string; otherwise: string };
  wordOfKey: ReadonlyMap<string, number>;
}

/** An index that is open for questions. */
export type Corpus = CorpusIndex & Opened;
/** All of a corpus of any size, open for finding and counting. */
export type CorpusText = TextIndex & Opened;

export const languageOf = ({ language }: CorpusRef) =>
  language === undefined ? undefined : languageModule(language).code;

export function openCorpus(host: Host, ref: CorpusRef, job: Job): Promise<Corpus> {
  const options = { language: languageOf(ref), tagged: !ref.untagged };
  return openIndex(host, ref, ['index', ref.untagged], (own) => buildIndex(own, ref.sources, options, job));
}

export const openCorpusText = (host: Host, ref: CorpusRef, job: Job): Promise<CorpusText> =>
  openIndex(host, ref, ['text index'], (own) => buildTextIndex(own, ref.sources, { language: languageOf(ref) }, job));

/** `kind` tells the index from others of the same corpus. */
export async function openIndex<Index extends TextIndex>(
  host: Host,
  ref: CorpusRef,
  kind: readonly unknown[],
  build: (host: Host) => Promise<Index>,
): Promise<Index & Opened> {
  const language = languageOf(ref);
  const key = [...kind, ref.sources, language, ref.titles];
  const index = await cached(host, key, () => build(ref.titles ? withTitles(host) : host));
  if (index.wordCount === 0) throw wordless(host, ref, 'The corpus');
  const wordOfKey = new Map<string, number>();
  index.words.keys.forEach((wordKey, word) => wordOfKey.set(wordKey, word));
  const allRules = await Promise.all(index.languages.map(({ code }) => loadLanguage(host, code)));
  const reading = { language, otherwise: index.language };
  return { ...index, id: JSON.stringify(key), ref, rules: mixedLanguage(allRules), allRules, reading, wordOfKey };
}

export function wordless(host: Host, { sources }: CorpusRef, subject: string): UserError {
  const names = sources.flatMap((id) => host.sourceName?.(id) ?? []).join(', ');
  return new UserError(names ? `${names}: holds no words.` : `${subject} is empty: its documents hold no words.`);
}

function withTitles(host: Host): Host {
  async function* readSource(id: string) {
    for await (const documents of host.readSource(id))
      yield documents.map((document) => ({ ...document, text: titled(document) }));
  }
  return { ...host, readSource };
}

export const countOf = ({ words }: TextIndex, word: number): number => words.counts[word];

export const languageOfDocument = ({ allRules, documents }: CorpusText, document: number): Language =>
  allRules[documents.languages[document]];

export const languageOfForm = ({ allRules, forms }: CorpusText, form: number): Language =>
  allRules[forms.languages[form]];

export const languageOfWord = ({ allRules, words }: CorpusText, word: number): Language =>
  allRules[words.languages[word]];

/** The languages that whole documents are in, the main one first. */
export const documentLanguages = ({ allRules, languages }: CorpusText): Language[] =>
  allRules.filter((_, i) => languages[i].documents > 0);
