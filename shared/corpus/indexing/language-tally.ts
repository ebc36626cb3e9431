import { UNDECIDED } from '../../text/detect-language';
import type { Language, Resources } from '../../text/language';
import { DEFAULT_LANGUAGE, loadLanguage } from '../../text/load-language';
import type { AnalysedBatch } from './analyse-batch';

/** The languages that a corpus's batches are in, and how much of it each has. */
export class LanguageTally {
  readonly #entries = new Map<string, { language: Language; documents: number; tokens: number }>();

  constructor(private readonly host: Resources) {}

  /** Counts a batch, and gives its languages. Its undecided documents are taken to be in `otherwise`. */
  async add({ languages, documentLanguages, documentStarts }: AnalysedBatch, otherwise: string): Promise<Language[]> {
    const entries = [];
    for (const code of languages) entries.push(await this.#entryOf(code === UNDECIDED ? otherwise : code));
    for (const [document, language] of documentLanguages.entries()) {
      entries[language].documents++;
      entries[language].tokens += documentStarts[document + 1] - documentStarts[document];
    }
    return entries.map(({ language }) => language);
  }

  async #entryOf(code: string) {
    const entry = this.#entries.get(code) ?? { language: await loadLanguage(this.host, code), documents: 0, tokens: 0 };
    this.#entries.set(code, entry);
    return entry;
  }

  /** With the most text first. */
  get ranked() {
    return [...this.#entries.values()].sort(
      (a, b) => b.tokens - a.tokens || b.documents - a.documents || a.language.code.localeCompare(b.language.code),
    );
  }

  /** The code of the language with the most text. */
  get main(): string {
    return this.ranked.at(0)?.language.code ?? DEFAULT_LANGUAGE;
  }
}
