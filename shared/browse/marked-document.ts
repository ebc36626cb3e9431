import type { TextContext } from '../corpus/derive';
import { documentAt } from '../corpus/stored-documents';
import type { Document } from '../document';
import { matchCorpus, matchesOfTerm } from '../matcher/match-corpus';
import { matchesIn } from '../matcher/matches';
import { unitOffset } from '../text/code-points';
import { UserError } from '../user-error';
import type { BrowseRequest } from './requests';

export interface MarkedDocument extends Document {
  /** Where each match starts and ends in the text, in UTF-16 units. They ascend and never overlap. */
  starts: Uint32Array;
  ends: Uint32Array;
  /** The match that was asked for. */
  current: number;
}

/** A whole document with its matches. `start` picks one of them, in code points as a `Hit` gives it. */
export async function markedDocument(
  context: TextContext,
  { document, term, entries, start = 0 }: BrowseRequest<'readDocument'>,
): Promise<MarkedDocument> {
  const { corpus } = context;
  if (document >= corpus.documents.starts.length - 1) throw new UserError('The corpus no longer has this document.');
  const whole = documentAt(corpus, document);
  const sought =
    term === undefined ? entries && matchCorpus(context, entries) : matchesOfTerm(context, { term, entries });
  const own = sought ? matchesIn(corpus, await sought, document) : [];
  const unit = unitOffset(whole.text, start);
  return {
    ...whole,
    starts: Uint32Array.from(own, (match) => match.start),
    ends: Uint32Array.from(own, (match) => match.end),
    current: Math.max(
      0,
      own.findLastIndex((match) => match.start <= unit),
    ),
  };
}
