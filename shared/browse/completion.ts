import { top } from '../arrays/top';
import { countOf, type CorpusText } from '../corpus/corpus';
import { wordAt } from '../corpus/corpus-index';
import { findTerm, occurrences } from '../corpus/find-term';
import { usualSpelling } from '../corpus/spelling';
import { Boundary } from '../text/boundaries';
import { fold } from '../text/fold';

export interface Completion {
  term: string;
  count: number;
}

/** Terms that go on from what was typed, commonest first. After a space, the next words of the phrase. */
export function completeTerm(corpus: CorpusText, typed: string, limit: number): Completion[] {
  const cut = typed.trimStart().lastIndexOf(' ') + 1;
  const lead = typed.trimStart().slice(0, cut);
  const prefix = fold(typed.trimStart().slice(cut));
  const leading = lead ? findTerm(corpus, lead) : undefined;
  if (lead && !leading) return [];

  const { keys, displays, isContent } = corpus.words;
  const counts = new Float64Array(keys.length).fill(-Infinity);
  const typedKey = corpus.rules.key(prefix);
  // Arabic keys lack the article that may have been typed.
  const keyStart = prefix.endsWith(typedKey) ? typedKey : prefix;
  const fits = (word: number) =>
    isContent[word] && (keys[word].startsWith(keyStart) || keys[word] === typedKey || fitsDisplay(word));
  // A key may be shorter than what was typed, as "run" is for "runn".
  const fitsDisplay = (word: number) =>
    (prefix.startsWith(keys[word].slice(0, 2)) ? fold(displays[word]) : displays[word]).startsWith(prefix);

  if (leading) {
    for (const place of leading.places) {
      if (leading.hashtags?.has(place)) continue;
      const next = place + leading.words.length;
      const word = wordAt(corpus, next);
      if (corpus.tokens.boundaries[next] <= Boundary.space && fits(word)) counts[word] = Math.max(counts[word], 0) + 1;
    }
  } else {
    for (let word = 0; word < keys.length; word++) if (fits(word)) counts[word] = countOf(corpus, word);
  }
  return top(counts, limit).flatMap((word) => {
    const words = [...(leading?.words ?? []), word];
    const places = occurrences(corpus, words);
    if (places.length === 0) return [];
    return { term: usualSpelling(corpus, places, words.length), count: places.length };
  });
}
