/** Abbreviations that the text defines, as "long form (LF)", after Schwartz and Hearst (2003). */
import { greatest } from 'd3-array';
import { row } from '../arrays/rows';
import type { Corpus } from '../corpus/corpus';
import { goesOn } from '../terms/spans';
import { Boundary } from '../text/boundaries';
import { fold } from '../text/fold';

const SHORT_FORM = /^(?=.*\p{Lu})[\p{L}\p{N}]{2,10}$/u;
const MAX_SHORT_TOKENS = 3;
const CLOSERS = new Set([')', ';', ',']);

/** The words of each abbreviation, and of the long form that it is most often given. */
export function findAbbreviations(corpus: Corpus): number[][][] {
  const { tokens, forms, words } = corpus;
  const textAt = (token: number) => forms.texts[tokens.forms[token]];
  const bracket = corpus.wordOfKey.get('(');
  const definitions = new Map<string, Map<string, number>>();

  /** The first token of the shortest run before `end` that holds the letters in order, and opens with the first. */
  function longFormStart(letters: string, end: number): number | undefined {
    let left = letters.length;
    const reach = Math.min(letters.length + 5, 2 * letters.length);
    for (let token = end - 1; token >= Math.max(0, end - reach); token--) {
      const text = fold(textAt(token));
      for (let i = text.length - 1; i >= 0; i--) {
        if (text[i] === letters[left - 1] && (left > 1 || (i === 0 && words.isContent[tokens.words[token]]))) left--;
        if (left === 0) return token;
      }
      if (!goesOn(corpus, token)) break;
    }
    return undefined;
  }

  for (const open of bracket === undefined ? [] : row(words.postings, bracket)) {
    let end = open + 2;
    while (end <= open + MAX_SHORT_TOKENS && tokens.boundaries[end] === Boundary.hyphen) end++;
    const short = Array.from(tokens.forms.subarray(open + 1, end), (form) => forms.texts[form]).join('');
    if (!CLOSERS.has(textAt(end)) || !SHORT_FORM.test(short)) continue;
    const start = longFormStart(fold(short.replace(/(?<=\p{Lu}{2})s$/u, '')), open);
    if (start === undefined || tokens.starts[open] - tokens.starts[start] <= short.length + 2) continue;
    const key = tokens.words.subarray(open + 1, end).join();
    const long = tokens.words.subarray(start, open).join();
    const times = definitions.get(key) ?? new Map<string, number>();
    definitions.set(key, times.set(long, (times.get(long) ?? 0) + 1));
  }
  return Array.from(definitions, ([short, times]) =>
    [short, greatest(times, ([, count]) => count)?.[0] ?? ''].map((joined) => joined.split(',').map(Number)),
  );
}
