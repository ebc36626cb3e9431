import type { CorpusIndex } from '../corpus/corpus-index';
import { Boundary } from '../text/boundaries';

/** The tokens from `first` up to `end`. */
export interface Sentence {
  first: number;
  end: number;
}

/** A document's sentences. One that is longer than `maxTokens` comes in parts. */
export function sentencesOf({ documents, tokens }: CorpusIndex, document: number, maxTokens: number): Sentence[] {
  const sentences: Sentence[] = [];
  const last = documents.starts[document + 1];
  for (let first = documents.starts[document], end = first + 1; end <= last; end++) {
    if (end < last && end - first < maxTokens && tokens.boundaries[end] < Boundary.sentence) continue;
    sentences.push({ first, end });
    first = end;
  }
  return sentences;
}
