import type { CorpusIndex } from '../../corpus/corpus-index';
import { Kind } from '../../text/tokenize';
import type { ScoredPhrase } from '../method';
import { wordsOfPhrase, type Phrase } from '../phrases';
import { wholeTerms } from './whole-terms';

/** Two phrases say the same if this share of the occurrences of each overlaps the other. */
const SAME_PLACES = 0.6;

/** The first `limit` phrases that do not repeat an earlier one, in other words' order or with a word more or less. */
export function distinct(corpus: CorpusIndex, ranked: readonly ScoredPhrase[], limit: number): ScoredPhrase[] {
  const chosen: ScoredPhrase[] = [];
  const wordSets = new Set<string>();
  const wholeTermOf = wholeTerms(corpus, ranked);
  for (const next of ranked) {
    if (chosen.length === limit) break;
    const phrase = { ...wholeTermOf(next), score: next.score };
    const wordSet = wordsOfPhrase(corpus, phrase)
      .filter((word) => corpus.words.isContent[word] || corpus.words.kinds[word] === Kind.number)
      .sort()
      .join();
    if (wordSets.has(wordSet) || chosen.some((earlier) => coincide(earlier, phrase))) continue;
    wordSets.add(wordSet);
    chosen.push(phrase);
  }
  return chosen;
}

function coincide(a: Phrase, b: Phrase): boolean {
  const needed = SAME_PLACES * Math.max(a.places.length, b.places.length);
  if (Math.min(a.places.length, b.places.length) < needed) return false;
  let overlaps = 0;
  for (let i = 0, j = 0; i < a.places.length && j < b.places.length;) {
    if (a.places[i] + a.length <= b.places[j]) i++;
    else if (b.places[j] + b.length <= a.places[i]) j++;
    else {
      overlaps++;
      i++;
      j++;
    }
  }
  return overlaps >= needed;
}
