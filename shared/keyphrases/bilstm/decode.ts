/** From the probabilities of labels to ranked phrases. */
import { max } from 'd3-array';
import type { CorpusIndex } from '../../corpus/corpus-index';
import type { ScoredPhrase } from '../method';
import { contentSpans, phrasesOf } from '../phrases';
import { Label, LABEL_COUNT } from './network';

/** `probabilities` has a row of `LABEL_COUNT` for each token of the document. */
export function decode(corpus: CorpusIndex, document: number, probabilities: Float32Array): ScoredPhrase[] {
  const offset = corpus.documents.starts[document];
  const chance = (token: number, label: number) => probabilities.at(LABEL_COUNT * (token - offset) + label) ?? 0;
  function foldTags(first: number, length: number, combine: (soFar: number, next: number) => number): number {
    let result = chance(first, Label.first);
    for (let token = first + 1; token < first + length; token++) result = combine(result, chance(token, Label.inside));
    return result;
  }

  // A span is as likely as its weakest tag, less the chance that it goes on. The likeliest claim their tokens first.
  const spans: { first: number; length: number; support: number }[] = [];
  contentSpans(corpus, document, (first, length) => {
    spans.push({
      first,
      length,
      support: foldTags(first, length, Math.min) - chance(first + length, Label.inside),
    });
  });
  const claimed = new Uint8Array(probabilities.length / LABEL_COUNT);
  const chosen = spans
    .sort((a, b) => b.support - a.support)
    .filter(({ first, length }) => {
      const own = claimed.subarray(first - offset, first - offset + length);
      return !own.includes(1) && own.fill(1);
    })
    .sort((a, b) => a.first - b.first);

  const phrases = phrasesOf(corpus, document, (_corpus, _document, add) => {
    for (const { first, length } of chosen) add(first, length);
  });
  return phrases.map(({ places, length }) => {
    const means = places.map((place) => foldTags(place, length, (sum, next) => sum + next) / length);
    return { places, length, score: max(means) ?? 0 };
  });
}
