import type { Corpus } from '../corpus/corpus';
import { findTerm, lengthAt } from '../corpus/find-term';
import { documentAt } from '../corpus/stored-documents';
import type { Document } from '../document';
import { codePointLength } from '../text/code-points';
import { UserError } from '../user-error';
import { spanAt } from './concordance';

export interface MarkedDocument extends Document {
  /** Where each match starts and ends in the text, in UTF-16 units. They ascend and never overlap. */
  starts: Uint32Array;
  ends: Uint32Array;
  /** The match that was asked for. */
  current: number;
}

/** A whole document with the matches of a term. `start` picks one of them, in code points as a `Hit` gives it. */
export function markedDocument(corpus: Corpus, document: number, term = '', start = 0): MarkedDocument {
  const firstTokens = corpus.documents.starts;
  if (document >= firstTokens.length - 1) throw new UserError('The corpus no longer has this document.');
  const whole = documentAt(corpus, document);
  const found = findTerm(corpus, term) ?? { words: [], places: new Uint32Array() };
  const starts: number[] = [];
  const ends: number[] = [];
  let current = 0;
  let points = 0;
  for (const place of found.places) {
    if (place < firstTokens[document] || place >= firstTokens[document + 1]) continue;
    const [from, to] = spanAt(corpus, place, lengthAt(found, place));
    if (from < (ends.at(-1) ?? 0)) continue;
    if (points <= start) points += codePointLength(whole.text.slice(starts.at(-1), from));
    if (points <= start) current = starts.length;
    starts.push(from);
    ends.push(to);
  }
  return {
    ...whole,
    starts: Uint32Array.from(starts),
    ends: Uint32Array.from(ends),
    current,
  };
}
