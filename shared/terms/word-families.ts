import { countOf, type Corpus } from '../corpus/corpus';

const MIN_BASE = 3;
/** A shorter word lies within others by chance. */
const MIN_WITHIN = 4;
/** Scripts that leave out short vowels. Their words are derived by changing what lies between a root's letters. */
const ROOTED = /^[\p{sc=Arabic}\p{sc=Hebrew}]+$/u;
const AROUND_ROOT = /[اويאוי]|^[مت](?=...)|(?<=...)[هה]$/gu;

/** How each word stands to those that are spelled as it is but for an ending or a first letter. */
export function affixRelations(corpus: Corpus, words: Uint32Array) {
  const { keys, isContent } = corpus.words;
  /** The share of the pair's uses that its base has; 0 for a word without one. */
  const baseShares = new Float32Array(keys.length);
  const derivatives = new Uint32Array(keys.length);
  for (const word of words) {
    const key = keys[word];
    for (const shorter of [key.slice(0, -1), key.slice(0, -2), key.slice(1)]) {
      const base = shorter.length >= MIN_BASE ? corpus.wordOfKey.get(shorter) : undefined;
      if (base === undefined || !isContent[base]) continue;
      baseShares[word] = Math.max(
        baseShares[word],
        countOf(corpus, base) / (countOf(corpus, base) + countOf(corpus, word)),
      );
      derivatives[base]++;
    }
  }
  return { baseShares, derivatives };
}

const rootOf = (key: string) => (ROOTED.test(key) ? key.replace(AROUND_ROOT, '') : '');

/** Tells the compounds and derivatives of some words: Vollidiot and idiotisch for Idiot, كلاب for كلب. */
export function familyTest({ words: { keys } }: Corpus, heads: readonly number[]): (word: number) => boolean {
  const within = heads.map((word) => keys[word]).filter((key) => key.length >= MIN_WITHIN);
  const roots = new Set(heads.map((word) => rootOf(keys[word])).filter((root) => root.length >= MIN_BASE));
  return (word) => {
    const key = keys[word];
    return (
      within.some((head) => key.startsWith(head) || key.endsWith(head)) || (roots.size > 0 && roots.has(rootOf(key)))
    );
  };
}
