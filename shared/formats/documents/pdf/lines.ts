/** A run of text on a page. `y` is its baseline, measured down from the top, and `text` is in reading order. */
export interface PagePiece {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const RIGHT_TO_LEFT_LETTER = /(?=\p{L}|\p{M})[\p{scx=Arabic}\p{sc=Hebrew}]/u;
const LEFT_TO_RIGHT = /[\p{L}\p{N}]/u;
const MIRRORED: Partial<Record<string, string>> = { '(': ')', ')': '(', '[': ']', ']': '[', '«': '»', '»': '«' };

/** In font sizes: the gap that is a space, and how far a superscript may stray from its line. */
const SPACE = 0.15;
const SAME_LINE = 0.5;

export function isRightToLeft(pieces: readonly PagePiece[]): boolean {
  const length = (wanted: boolean) =>
    pieces.reduce((sum, { text }) => sum + (RIGHT_TO_LEFT.test(text) === wanted ? text.length : 0), 0);
  return length(true) > length(false);
}

/** Pieces grouped by the line that they stand on, from the top down. */
export function pageRowsOf(pieces: readonly PagePiece[]): PagePiece[][] {
  const rows: PagePiece[][] = [];
  let anchor: PagePiece | undefined;
  for (const piece of pieces.toSorted((a, b) => a.y - b.y)) {
    if (!anchor || piece.y - anchor.y > SAME_LINE * Math.max(piece.size, anchor.size)) {
      anchor = piece;
      rows.push([]);
    } else if (piece.size > anchor.size) anchor = piece;
    rows[rows.length - 1].push(piece);
  }
  return rows;
}

/** One row of pieces as a single piece, in reading order. */
export function joinRow(row: readonly PagePiece[], rightToLeft: boolean): PagePiece {
  const pieces = row.toSorted((a, b) => a.left - b.left);
  let right = pieces[0].left;
  const parts = pieces.flatMap((piece) => {
    const isApart = piece.left - right > SPACE * piece.size;
    right = Math.max(right, piece.right);
    return isApart ? [' ', piece.text] : [piece.text];
  });
  const { y, size } = pieces.reduce((longest, piece) => (piece.text.length > longest.text.length ? piece : longest));
  const text = pieces.some((piece) => RIGHT_TO_LEFT.test(piece.text))
    ? inReadingOrder(parts, rightToLeft)
    : parts.join('');
  return { text: text.replace(/\s+/g, ' ').trim(), left: pieces[0].left, right, y, size };
}

/**
 * Parts are given from left to right. Those of one direction, with the spaces and marks between them, form a run;
 * a right-to-left run is read backwards, and so is the order of the runs in a right-to-left line.
 */
function inReadingOrder(parts: readonly string[], rightToLeft: boolean): string {
  const own = parts.map((part) =>
    RIGHT_TO_LEFT_LETTER.test(part) ? true : LEFT_TO_RIGHT.test(part) ? false : undefined,
  );
  const following = [...own];
  for (let i = own.length - 2; i >= 0; i--) following[i] ??= following[i + 1];
  const runs: { isBackwards: boolean; parts: string[] }[] = [];
  let previous: boolean | undefined;
  parts.forEach((part, i) => {
    previous = own[i] ?? previous;
    const isBackwards = own[i] ?? (previous === following[i] ? previous : undefined) ?? rightToLeft;
    if (runs.at(-1)?.isBackwards !== isBackwards) runs.push({ isBackwards, parts: [] });
    runs[runs.length - 1].parts.push(isBackwards ? (MIRRORED[part] ?? part) : part);
  });
  const texts = runs.map((run) => (run.isBackwards ? run.parts.reverse() : run.parts).join(''));
  return (rightToLeft ? texts.reverse() : texts).join('');
}
