import { distance } from 'fastest-levenshtein';
import { top } from '../arrays/top';
import { countOf, type Corpus } from '../corpus/corpus';
import { wordsOf } from '../corpus/find-term';
import { fold } from '../text/fold';

const LIMIT = 3;
const MIN_PART_LENGTH = 4;

/** What the corpus has in place of an absent term: words spelled like it or containing it; for a phrase, its words. */
export function nearMatches(corpus: Corpus, term: string): string[] {
  const { keys, displays, isContent } = corpus.words;
  const parts = term.trim().split(/\s+/);
  if (parts.length > 1) {
    const nearest = parts.flatMap((part) => wordsOf(corpus, part) ?? spelledLike(part).slice(0, 1));
    return [...new Set(nearest)]
      .filter((word) => isContent[word])
      .map((word) => displays[word])
      .slice(0, LIMIT);
  }
  return spelledLike(parts[0]).map((word) => displays[word]);

  function spelledLike(typed: string): number[] {
    const spelling = fold(typed);
    const wanted = corpus.rules.key(typed);
    const allowed = wanted.length < 5 ? 1 : wanted.length < 9 ? 2 : 3;
    const closeness = keys.map((key, word) => {
      if (!isContent[word]) return -Infinity;
      const comparable = Math.abs(key.length - wanted.length) <= allowed;
      const edits = comparable ? Math.min(distance(wanted, key), distance(spelling, displays[word])) : Infinity;
      const contains = wanted.length >= MIN_PART_LENGTH && key.includes(wanted);
      // Among equally near words the commoner comes first.
      return edits <= allowed || contains ? -Math.min(edits, allowed + 1) - 1 / (1 + countOf(corpus, word)) : -Infinity;
    });
    return top(closeness, LIMIT);
  }
}
