import type { Entry } from '../lexicon/editing/entry';

export function writeLexiconJson(name: string, entries: readonly Entry[]): string {
  const terms = entries.map(({ term, status, author, time }) => ({
    term,
    status,
    decidedBy: author,
    decidedAt: new Date(time).toISOString(),
  }));
  return `${JSON.stringify({ format: 'lexloom-lexicon', version: 1, name, terms }, null, 2)}\n`;
}
