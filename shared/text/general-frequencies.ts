import { openWordTable, type WordTable } from '../arrays/word-table';
import type { Host } from '../host';
import { RESOURCES } from '../resources';
import { LANGUAGES } from './languages';

/** How often each word key occurs in some body of text. */
export interface Frequencies {
  counts: WordTable;
  /** Words in that text. */
  total: number;
}

/** A stored table has its total under this key, which is no word's. */
export const TOTAL_KEY = '';
const UNLISTED_TOTAL = 1e6;

/** Word frequencies of the language at large. Without a list, every word counts as equally rare. */
export async function loadGeneralFrequencies(host: Host, code: string): Promise<Frequencies> {
  const counts = LANGUAGES.includes(code)
    ? openWordTable(await host.readResource(RESOURCES.frequencies(code)))
    : new Map<string, number>();
  return { counts, total: counts.get(TOTAL_KEY) ?? UNLISTED_TOTAL };
}
