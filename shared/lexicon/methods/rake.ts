/**
 * RAKE: Rose, Engel, Cramer and Cowley, "Automatic keyword extraction from individual documents" (2010).
 *
 * Stop words and punctuation cut the text into candidates. A word scores its degree, the summed length of the
 * candidates that it occurs in, over its count; a candidate scores the sum of its words.
 * Chosen here: the corpus is one document, and candidates of more than `maxWords` count towards degrees but are not listed.
 */
import { z } from 'zod';
import { countOf, type Corpus } from '../../corpus/corpus';
import { derive } from '../../corpus/derive';
import { spellingAt } from '../../corpus/spelling';
import { EMPTY_PHRASE, PhraseTrie } from '../../terms/phrase-trie';
import { Boundary } from '../../text/boundaries';
import { Kind } from '../../text/tokenize';
import { defineMethod, type Ranking } from '../method';

export const rake = defineMethod({
  id: 'rake',
  label: 'RAKE',
  description: 'Runs of content words, favouring words that occur in long runs, whatever the seeds.',
  ignoresSeeds: true,
  citation: 'Rose et al. 2010',
  options: z.strictObject({ maxWords: z.int().min(1).default(3).meta({ title: 'Most words in a term' }) }),
  rank: (query, { maxWords }) => derive(query, ['rake', maxWords], ({ corpus }) => rankRuns(corpus, maxWords)),
});

function rankRuns(corpus: Corpus, maxWords: number): Ranking {
  const { words: text, boundaries } = corpus.tokens;
  const isWord = (token: number) =>
    corpus.words.isContent[text[token]] === 1 && corpus.words.kinds[text[token]] !== Kind.emoji;
  const degrees = new Float64Array(corpus.words.keys.length);
  const trie = new PhraseTrie();
  // By the trie's id: where the run first stands, its length, and how often it is a whole run.
  const firsts = [0];
  const lengths = [0];
  const counts = [0];

  for (let first = 0, end = 1; first < text.length; first = end++) {
    if (!isWord(first)) continue;
    while (boundaries[end] <= Boundary.space && isWord(end)) end++;
    for (let token = first; token < end; token++) degrees[text[token]] += end - first;
    if (end - first > maxWords) continue;
    let id = EMPTY_PHRASE;
    for (let token = first; token < end; token++) {
      id = trie.add(id, text[token]);
      if (id === counts.length) [firsts[id], lengths[id], counts[id]] = [first, token - first + 1, 0];
    }
    counts[id]++;
  }

  const wordsOf = (id: number) => [...text.subarray(firsts[id], firsts[id] + lengths[id])];
  const scoreOf = (id: number) => wordsOf(id).reduce((sum, word) => sum + degrees[word] / countOf(corpus, word), 0);
  return {
    scores: Float64Array.from(counts, (count, id) => (count > 0 ? scoreOf(id) : -Infinity)),
    termAt: (id) => ({ words: wordsOf(id), text: spellingAt(corpus, firsts[id], lengths[id]), count: counts[id] }),
  };
}
