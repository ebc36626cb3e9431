import { commonest } from '../../arrays/commonest';
import { LanguageDetector } from '../../text/detect-language';
import { DEFAULT_LANGUAGE, languageModule } from '../../text/load-language';
import { acronymFinder } from './acronyms';
import { BatchForms } from './batch-forms';
import { readTokens, Spellings, type ReadTokens } from './read-tokens';

export interface Reading {
  /** The language of every document. Without it, each one's is detected. */
  language?: string;
  /** That of documents too few and too short to tell. */
  otherwise?: string;
}

/** What is kept count of for every batch, whatever else is done with it. */
export interface BatchLanguages {
  /** Codes, and the place among them of each document's. */
  languages: string[];
  documentLanguages: Uint8Array;
  /** Where each document's tokens start, and the total last. */
  documentStarts: Uint32Array;
  /** No document showed its language. */
  isGuess: boolean;
}

export interface ReadBatch extends BatchLanguages {
  tokens: Pick<ReadTokens, 'starts' | 'boundaries' | 'ties'> & { forms: Uint32Array };
}

/** Reads texts as tokens. The ids of its forms hold for all the batches that it is given, so each is worked out once. */
export class BatchReader {
  readonly #spellings = new Spellings();
  readonly #detector = new LanguageDetector(this.#spellings);
  readonly #acronymFinders: (ReturnType<typeof acronymFinder> | undefined)[] = [];
  readonly forms = new BatchForms(this.#spellings);

  async read(texts: readonly string[], { language, otherwise = DEFAULT_LANGUAGE }: Reading): Promise<ReadBatch> {
    const read = readTokens(texts, this.#spellings);
    const { documentStarts, spellings, starts, boundaries, ties } = read;
    const detected = language ? [] : await this.#detector.detect(spellings, documentStarts);
    const told = detected.filter((code) => code !== undefined);
    // The few documents without words to tell by are taken to share the language of most others.
    const usual = language ?? (told.length < texts.length ? commonest(told) : undefined) ?? otherwise;
    const { codes } = this.forms;
    const documentLanguages = new Uint8Array(texts.length).map((_, i) => codes.id(detected.at(i) ?? usual));
    for (const place of new Set(documentLanguages)) await this.#prepare(place);

    const forms = new Uint32Array(spellings.length);
    for (let document = 0; document < texts.length; document++) {
      const own = documentLanguages[document];
      const first = documentStarts[document];
      const end = documentStarts[document + 1];
      this.forms.assign(spellings, forms, first, end, own);
      for (const token of this.#acronymFinders[own]?.(read, first, end) ?? [])
        forms[token] = this.forms.formOf(spellings[token], own, true);
    }
    return {
      languages: codes.strings.slice(),
      documentLanguages,
      documentStarts,
      isGuess: !language && told.length === 0,
      tokens: { forms, starts, boundaries, ties },
    };
  }

  async #prepare(language: number): Promise<void> {
    const { articles, loadStopWords } = languageModule(this.forms.codes.strings[language]);
    if (articles)
      this.#acronymFinders[language] ??= acronymFinder(this.#spellings, new Set(articles), await loadStopWords());
  }
}
