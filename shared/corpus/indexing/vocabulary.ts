import { sum } from 'd3-array';
import { Interner } from '../../arrays/interner';
import { unescaped } from '../../text/escapes';
import { fold } from '../../text/fold';
import type { Language } from '../../text/language';
import { isLexical, Kind } from '../../text/tokenize';
import { UserError } from '../../user-error';
import { displayWeight } from '../spelling';
import { acronymKey } from './acronyms';
import type { AnalysedBatch } from './analyse-batch';
import { MAX_FORMS } from './limits';

/** A longer run of letters is a hash or encoded data. */
const LONGEST_WORD = 70;

/** Handles say nothing as context and nearly all differ, so they are forms of one word, whose key no other has. */
export const HANDLE_KEY = '<handle>';

/** The key of any token. Only words inflect. */
export function tokenKey(language: Language, token: string, kind: number): string {
  return kind <= Kind.hashtag ? language.key(token) : fold(token);
}

/** Gathers the forms of many batches under corpus-wide ids, and groups them into words. */
export class Vocabulary {
  /** The ids of spellings: for each language's words, for acronyms, and for what is no word. */
  readonly #ids = new Map<Language | 'acronym' | undefined, Map<string, number>>();
  readonly #keys = new Interner();
  readonly #texts: string[] = [];
  readonly #formLanguages: (Language | undefined)[] = [];
  readonly #formWords: number[] = [];
  readonly #formKinds: number[] = [];
  readonly #formCounts: number[] = [];

  /** Counts a batch's tokens and returns their corpus-wide form ids. `languages` are those of the batch. */
  add({ forms, tokens }: AnalysedBatch, languages: readonly Language[]): Uint32Array {
    const { texts, kinds } = forms;
    const isAcronym = new Set(forms.acronyms);
    const ids = texts.map((text, i) =>
      this.#formId(
        text,
        kinds[i],
        kinds[i] <= Kind.hashtag ? languages[forms.languages[i]] : undefined,
        isAcronym.has(i),
      ),
    );
    const renumbered = new Uint32Array(tokens.forms.length);
    for (let i = 0; i < renumbered.length; i++) this.#formCounts[(renumbered[i] = ids[tokens.forms[i]])]++;
    return renumbered;
  }

  #formId(form: string, kind: number, language: Language | undefined, isAcronym: boolean): number {
    const reading = isAcronym ? 'acronym' : language;
    let ids = this.#ids.get(reading);
    if (!ids) this.#ids.set(reading, (ids = new Map<string, number>()));
    const known = ids.get(form);
    if (known !== undefined) return known;
    if (this.#texts.length === MAX_FORMS) {
      throw new UserError(
        `The corpus has over ${MAX_FORMS.toLocaleString('en')} different spellings, which is the limit.`,
      );
    }
    const key = language?.key(form) ?? (kind === Kind.handle ? HANDLE_KEY : fold(form));
    this.#formWords.push(this.#keys.id(isAcronym ? acronymKey(key) : key));
    this.#formLanguages.push(language);
    this.#formKinds.push(kind);
    this.#formCounts.push(0);
    ids.set(form, this.#texts.length);
    return this.#texts.push(form) - 1;
  }

  /** `languages` are the corpus's, in their order. */
  build(languages: readonly Language[]) {
    const keys = this.#keys.strings;
    const forms = {
      texts: this.#texts,
      words: Uint32Array.from(this.#formWords),
      counts: Uint32Array.from(this.#formCounts),
      kinds: Uint8Array.from(this.#formKinds),
      languages: Uint8Array.from(this.#formLanguages, (language) => (language ? languages.indexOf(language) : 0)),
    };
    const commonest = new Int32Array(keys.length).fill(-1);
    forms.words.forEach((word, form) => {
      if (commonest[word] < 0 || this.#weight(form) > this.#weight(commonest[word])) commonest[word] = form;
    });
    const displays = Array.from(commonest, (form, word) =>
      keys[word] === HANDLE_KEY ? HANDLE_KEY : unescaped(forms.texts[form]),
    );
    const kinds = Uint8Array.from(commonest, (form) => forms.kinds[form]);
    const acronyms = new Set(this.#ids.get('acronym')?.values());
    const isContent = Uint8Array.from(commonest, (form, word) => {
      const isStopWord = !acronyms.has(form) && this.#formLanguages[form]?.isStopWord(displays[word]);
      return Number(isLexical(kinds[word]) && displays[word].length <= LONGEST_WORD && !isStopWord);
    });
    const wordLanguages = Uint8Array.from(commonest, (form) => forms.languages[form]);
    const counts = new Uint32Array(keys.length);
    forms.counts.forEach((count, form) => (counts[forms.words[form]] += count));
    const wordCount = sum(forms.counts, (count, form) => (isLexical(forms.kinds[form]) ? count : 0));
    return { forms, words: { keys, displays, kinds, isContent, counts, languages: wordLanguages }, wordCount };
  }

  #weight(form: number): number {
    return this.#formCounts[form] * displayWeight(this.#texts[form]);
  }
}
