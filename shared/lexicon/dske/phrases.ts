import { row } from '../../arrays/rows';
import type { Corpus } from '../../corpus/corpus';
import type { Context } from '../../corpus/derive';
import { usualSpelling } from '../../corpus/spelling';
import { inTurns } from '../../job';
import { Boundary } from '../../text/boundaries';
import { isLexical } from '../../text/tokenize';
import type { RankedTerm } from '../method';

interface PhraseThresholds {
  bigram: number;
  trigram: number;
}

/**
 * Section 3.4's phrase that starts at a content word: 2 if a content word follows, 3 if a stop word and then a
 * content word do, and otherwise 0.
 */
function phraseLength({ tokens, words }: Corpus, first: number): number {
  const follows = (token: number) =>
    tokens.boundaries[token] <= Boundary.space && isLexical(words.kinds[tokens.words[token]]);
  if (!follows(first + 1)) return 0;
  if (words.isContent[tokens.words[first + 1]]) return 2;
  return follows(first + 2) && words.isContent[tokens.words[first + 2]] ? 3 : 0;
}

/** The places of each bigram and trigram that starts with a word. */
function phrasesFrom(corpus: Corpus, word: number): { length: number; places: number[] }[] {
  const { words: text } = corpus.tokens;
  const phrases = new Map<number, { length: number; places: number[] }>();
  for (const place of row(corpus.words.postings, word)) {
    const length = phraseLength(corpus, place);
    if (length === 0) continue;
    const key = text[place + 1] + (length === 3 ? (text[place + 2] + 1) * corpus.words.keys.length : 0);
    const phrase = phrases.get(key) ?? { length, places: [] };
    phrase.places.push(place);
    phrases.set(key, phrase);
  }
  return [...phrases.values()];
}

/** Equation 10 and its twin for trigrams: the floor of the mean frequency over all of the corpus's phrases. */
export async function phraseThresholds({ corpus, job }: Context): Promise<PhraseThresholds> {
  const occurrences = new Float64Array(4);
  const distinct = new Float64Array(4);
  await inTurns(job, 'Counting phrases', corpus.words.keys.length, (word) => {
    for (const { length, places } of corpus.words.isContent[word] ? phrasesFrom(corpus, word) : []) {
      occurrences[length] += places.length;
      distinct[length]++;
    }
  });
  const threshold = (length: number) => Math.floor(occurrences[length] / Math.max(1, distinct[length]));
  return { bigram: threshold(2), trigram: threshold(3) };
}

/** The bigrams and trigrams that begin and end with words of the lexicon and occur more often than their threshold. */
export function lexiconPhrases(
  corpus: Corpus,
  lexicon: ReadonlySet<number>,
  { bigram, trigram }: PhraseThresholds,
): RankedTerm[] {
  return [...lexicon]
    .flatMap((word) => phrasesFrom(corpus, word))
    .filter(({ length, places }) => places.length > (length === 2 ? bigram : trigram))
    .filter(({ length, places }) => lexicon.has(corpus.tokens.words[places[0] + length - 1]))
    .map(({ length, places }) => ({
      words: [...corpus.tokens.words.subarray(places[0], places[0] + length)],
      text: usualSpelling(corpus, Uint32Array.from(places), length),
      count: places.length,
    }));
}
