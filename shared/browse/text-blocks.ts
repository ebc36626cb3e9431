import { bisectLeft, bisectRight } from 'd3-array';
import type { MarkedDocument } from './marked-document';

const BLOCK_UNITS = 1500;

/** Where each block of a text starts, and its length last. A block is a paragraph, or part of a long one. */
export function blockStarts(text: string): Uint32Array {
  const starts = [0];
  for (let start = 0; start < text.length; starts.push(start))
    start += blockLength(text.slice(start, start + BLOCK_UNITS + 1));
  return Uint32Array.from(starts);
}

function blockLength(ahead: string): number {
  const paragraph = /\n\s*\n/.exec(ahead);
  if (paragraph) return paragraph.index + paragraph[0].length;
  if (ahead.length <= BLOCK_UNITS) return ahead.length;
  const gap = ['\n', '. ', ' '].find((each) => ahead.lastIndexOf(each) > 0);
  if (gap) return ahead.lastIndexOf(gap) + gap.length;
  return /[\uDC00-\uDFFF]$/.test(ahead) ? BLOCK_UNITS - 1 : BLOCK_UNITS;
}

export interface TextPiece {
  text: string;
  /** Which of the document's matches it is, or is part of. */
  match?: number;
}

/** The text from `from` up to `to`, cut where matches start and end. */
export function textPiecesOf({ text, starts, ends }: MarkedDocument, from: number, to: number): TextPiece[] {
  const pieces: TextPiece[] = [];
  let done = from;
  for (let match = bisectRight(ends, from), last = bisectLeft(starts, to); match < last; match++) {
    const start = Math.max(from, starts[match]);
    const end = Math.min(to, ends[match]);
    pieces.push({ text: text.slice(done, start) }, { text: text.slice(start, end), match });
    done = end;
  }
  return [...pieces, { text: text.slice(done, to).trimEnd() }];
}
