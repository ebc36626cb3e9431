import { Interner } from '../../arrays/interner';
import { NumberMemo } from '../../arrays/number-memo';
import { GUEST_LANGUAGES } from '../../text/load-language';
import { scriptOf, usualScript } from '../../text/scripts';
import { Kind } from '../../text/tokenize';
import type { Spellings } from './read-tokens';

/** The forms that have been met. A spelling is a form for each language that it is read in, and one more as an acronym. */
export class BatchForms {
  readonly texts: string[] = [];
  readonly kinds: Kind[] = [];
  /** The place of each one's language in `codes`; 0 for what is no word. */
  readonly languages: number[] = [];
  /** The forms that are acronyms, though spelled like a stop word. */
  readonly acronyms: number[] = [];
  readonly codes = new Interner();

  /** By the language of a document: the form that each spelling has there. */
  readonly #byLanguage: NumberMemo[] = [];
  readonly #ids = new Map<string, number>();
  /** By spelling: its first form. `#ids` has the few others. */
  readonly #firsts: number[] = [];
  readonly #scripts: string[] = [];

  constructor(private readonly spellings: Spellings) {}

  /** Gives the tokens from `first` up to `end`, which are of one document, their forms. */
  assign(spellings: Uint32Array, forms: Uint32Array, first: number, end: number, language: number): void {
    const known = (this.#byLanguage[language] ??= new NumberMemo((spelling) => this.formOf(spelling, language, false)));
    for (let token = first; token < end; token++) forms[token] = known.of(spellings[token]);
  }

  formOf(spelling: number, languageOfDocument: number, isAcronym: boolean): number {
    const text = this.spellings.texts[spelling];
    const kind = this.spellings.kinds[spelling];
    const language = kind <= Kind.hashtag ? this.#languageOf(text, languageOfDocument) : 0;
    const add = () => {
      if (isAcronym) this.acronyms.push(this.texts.length);
      this.kinds.push(kind);
      this.languages.push(language);
      return this.texts.push(text) - 1;
    };
    if (!isAcronym && this.languages[(this.#firsts[spelling] ??= add())] === language) return this.#firsts[spelling];
    const key = `${spelling} ${language} ${isAcronym}`;
    const form = this.#ids.get(key) ?? add();
    this.#ids.set(key, form);
    return form;
  }

  #languageOf(word: string, languageOfDocument: number): number {
    const script = scriptOf(word);
    const usual = (this.#scripts[languageOfDocument] ??= usualScript(this.codes.strings[languageOfDocument]));
    const guest = script === usual ? undefined : GUEST_LANGUAGES[script];
    return guest ? this.codes.id(guest) : languageOfDocument;
  }
}
