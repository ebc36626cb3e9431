import { sum } from 'd3-array';
import { Interner } from '../../arrays/interner';
import { fold } from '../../text/fold';
import type { Language } from '../../text/language';
import { isLexical, Kind } from '../../text/tokenize';
import { UserError } from '../../user-error';
import { displayWeight } from '../spelling';
import type { AnalysedBatch } from './analyse-batch';
import { MAX_FORMS } from './limits';

/** A longer run of letters is a hash or encoded data. */
const LONGEST_WORD = 70;

/** The key of any token. Only words inflect. */
export function tokenKey(language: Language, token: string, kind: number): string {
  return kind <= Kind.hashtag ? language.key(token) : fold(token);
}

/** Gathers the forms of many batches under corpus-wide ids, and groups them into words. */
export class Vocabulary {
  readonly #forms = new Interner();
  readonly #keys = new Interner();
  readonly #formWords: number[] = [];
  readonly #formKinds: number[] = [];
  readonly #formCounts: number[] = [];

  constructor(private readonly language: Language) {}

  /** Counts a batch's tokens and returns their corpus-wide form ids. */
  add({ forms, kinds, tokens }: AnalysedBatch): Uint32Array {
    const ids = forms.map((form, i) => this.#formId(form, kinds[i]));
    const renumbered = new Uint32Array(tokens.forms.length);
    for (let i = 0; i < renumbered.length; i++) this.#formCounts[(renumbered[i] = ids[tokens.forms[i]])]++;
    return renumbered;
  }

  #formId(form: string, kind: number): number {
    const id = this.#forms.id(form);
    if (id === this.#formWords.length) {
      if (id === MAX_FORMS) {
        throw new UserError(
          `The corpus has over ${MAX_FORMS.toLocaleString('en')} different spellings, which is the limit.`,
        );
      }
      this.#formWords.push(this.#keys.id(tokenKey(this.language, form, kind)));
      this.#formKinds.push(kind);
      this.#formCounts.push(0);
    }
    return id;
  }

  build() {
    const keys = this.#keys.strings;
    const forms = {
      texts: this.#forms.strings,
      words: Uint32Array.from(this.#formWords),
      counts: Uint32Array.from(this.#formCounts),
    };
    const commonest = new Int32Array(keys.length).fill(-1);
    forms.words.forEach((word, form) => {
      if (commonest[word] < 0 || this.#weight(form) > this.#weight(commonest[word])) commonest[word] = form;
    });
    const displays = Array.from(commonest, (form) => forms.texts[form]);
    const kinds = Uint8Array.from(commonest, (form) => this.#formKinds[form]);
    const isContent = kinds.map((kind, word) =>
      Number(isLexical(kind) && displays[word].length <= LONGEST_WORD && !this.language.isStopWord(displays[word])),
    );
    const wordCount = sum(forms.counts, (count, form) => (isLexical(kinds[forms.words[form]]) ? count : 0));
    return { forms, words: { keys, displays, kinds, isContent }, wordCount };
  }

  #weight(form: number): number {
    return this.#formCounts[form] * displayWeight(this.#forms.strings[form]);
  }
}
