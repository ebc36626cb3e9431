import { rowLength } from '../arrays/rows';
import { cached } from '../cached';
import { titled } from '../document';
import type { Host } from '../host';
import type { Job } from '../job';
import type { Language } from '../text/language';
import { languageModule, loadLanguage, mixedLanguage } from '../text/load-language';
import { UserError } from '../user-error';
import type { CorpusIndex } from './corpus-index';
import type { CorpusRef } from './corpus-ref';
import { buildIndex } from './indexing/build-index';

/** An index that is open for questions. */
export interface Corpus extends CorpusIndex {
  /** Stands for the corpus in the cache keys of all that is derived from it. */
  id: string;
  /** The main language, which leaves a word in another script to the corpus's language for that script. */
  rules: Language;
  /** Each of `languages`. */
  allRules: Language[];
  /** How to read other text, such as a contrast, so that its keys meet the corpus's. */
  reading: { language?: string; otherwise: string };
  wordOfKey: ReadonlyMap<string, number>;
}

export async function openCorpus(host: Host, ref: CorpusRef, job: Job): Promise<Corpus> {
  const language = ref.language === undefined ? undefined : languageModule(ref.language).code;
  const key = ['index', ref.sources, language, ref.titles, ref.untagged];
  const index = await cached(host, key, () =>
    buildIndex(ref.titles ? withTitles(host) : host, ref.sources, { language, tagged: !ref.untagged }, job),
  );
  if (index.wordCount === 0) throw wordless(host, ref, 'The corpus');
  const wordOfKey = new Map<string, number>();
  index.words.keys.forEach((wordKey, word) => wordOfKey.set(wordKey, word));
  const allRules = await Promise.all(index.languages.map(({ code }) => loadLanguage(host, code)));
  const reading = { language, otherwise: index.language };
  return {
    ...index,
    id: JSON.stringify(key),
    rules: mixedLanguage(allRules),
    allRules,
    reading,
    wordOfKey,
  };
}

export function wordless(host: Host, { sources }: CorpusRef, subject: string): UserError {
  const names = sources.flatMap((id) => host.sourceName?.(id) ?? []).join(', ');
  return new UserError(names ? `${names}: holds no words.` : `${subject} is empty: its documents hold no words.`);
}

function withTitles(host: Host): Host {
  async function* readSource(id: string) {
    for await (const document of host.readSource(id)) {
      yield { ...document, text: titled(document) };
    }
  }
  return { ...host, readSource };
}

export const countOf = (corpus: CorpusIndex, word: number): number => rowLength(corpus.words.postings, word);

export const languageOfDocument = ({ allRules, documents }: Corpus, document: number): Language =>
  allRules[documents.languages[document]];

export const languageOfForm = ({ allRules, forms }: Corpus, form: number): Language => allRules[forms.languages[form]];

export const languageOfWord = ({ allRules, words }: Corpus, word: number): Language => allRules[words.languages[word]];

/** The languages that whole documents are in, the main one first. */
export const documentLanguages = ({ allRules, languages }: Corpus): Language[] =>
  allRules.filter((_, i) => languages[i].documents > 0);
