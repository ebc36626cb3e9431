import type { Host } from '../host';
import { RESOURCES, readJson } from '../resources';
import { LANGUAGES } from './languages';

/** How often each word key occurs in some body of text. */
export interface Frequencies {
  counts: ReadonlyMap<string, number>;
  /** Words in that text. */
  total: number;
}

/** As stored: the size of the notional text is set so that the rarest listed word occurs about once. */
export interface StoredFrequencies {
  keys: string[];
  counts: number[];
  total: number;
}

function frequenciesOf({ keys, counts, total }: StoredFrequencies): Frequencies {
  const byKey = new Map<string, number>();
  keys.forEach((key, i) => byKey.set(key, counts[i]));
  return { counts: byKey, total };
}

export const NO_FREQUENCIES: StoredFrequencies = { keys: [], counts: [], total: 1e6 };

/** Word frequencies of the language at large. Without a list, every word counts as equally rare. */
export async function loadGeneralFrequencies(host: Host, code: string): Promise<Frequencies> {
  return frequenciesOf(LANGUAGES.includes(code) ? await readJson(host, RESOURCES.frequencies(code)) : NO_FREQUENCIES);
}
