import type { BatchLanguages } from './batch-reader';

/** The languages that a corpus's batches are in, and how much of it each has. */
export class LanguageTally {
  readonly #entries = new Map<string, { code: string; documents: number; tokens: number }>();

  add({ languages, documentLanguages, documentStarts }: BatchLanguages): void {
    const entries = languages.map((code) => this.#entries.get(code) ?? { code, documents: 0, tokens: 0 });
    for (const entry of entries) this.#entries.set(entry.code, entry);
    documentLanguages.forEach((language, document) => {
      entries[language].documents++;
      entries[language].tokens += documentStarts[document + 1] - documentStarts[document];
    });
  }

  /** With the most text first. */
  get ranked(): { code: string; documents: number }[] {
    return [...this.#entries.values()]
      .sort((a, b) => b.tokens - a.tokens || b.documents - a.documents || a.code.localeCompare(b.code))
      .map(({ code, documents }) => ({ code, documents }));
  }
}
