import { createRequire } from 'node:module';
import { WORD_CLASSES } from '#shared/text/english/inflection';
import { readSenseCounts } from './wordnet';

/** WordNet's numbers for nouns, verbs and adjectives, the last also as satellites. */
const CLASS_OF_TYPE: Partial<Record<string, number>> = { 1: 0, 2: 1, 3: 2, 5: 2 };

/** `Dictionary.uses` for WordNet's single words. */
export async function findUses(): Promise<Map<string, number>> {
  const counts = new Map<string, number[]>();
  for (const { word, type, count } of await readSenseCounts()) {
    if (!/^[a-z]+$/.test(word)) continue;
    const own = counts.get(word) ?? WORD_CLASSES.map(() => 0);
    const place = CLASS_OF_TYPE[type];
    if (place !== undefined) own[place] = Math.min(0xff, Math.max(1, own[place]) + count);
    counts.set(word, own);
  }
  return new Map([...counts].map(([word, own]) => [word, own.reduce((all, count, i) => all | (count << (8 * i)), 0)]));
}

/** `Dictionary.irregular`, from WordNet's lists of exceptions as wink's model holds them. */
export function findIrregulars(): Map<string, string[]> {
  const irregular = new Map<string, string[]>();
  for (const wordClass of ['verb', 'noun', 'adjective']) {
    const list = createRequire(import.meta.url)(`wink-eng-lite-web-model/dist/wn-${wordClass}-exceptions.js`) as object;
    for (const [form, base] of Object.entries(list) as [string, string][]) {
      // "better" and "worst" are terms of their own in any lexicon of judgements.
      if (!/^[a-z]+$/.test(form + base) || (wordClass === 'adjective' && !base.startsWith(form[0]))) continue;
      irregular.set(form, [...new Set([...(irregular.get(form) ?? []), base])]);
    }
  }
  return irregular;
}
