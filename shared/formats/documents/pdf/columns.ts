import { isRightToLeft, joinRow, pageRowsOf, type PagePiece } from './lines';

/** In font sizes: the least width of the gap between columns, and of a column. Narrower ones are a table's. */
const MIN_GUTTER = 0.7;
const MIN_COLUMN = 9;
const MIN_COLUMN_LINES = 3;

type Span = [left: number, right: number];

/** The lines of a page in reading order: from the top down, and column by column wherever there are columns. */
export function linesInOrder(pieces: readonly PagePiece[], rightToLeft = isRightToLeft(pieces)): PagePiece[] {
  const rows = pageRowsOf(pieces);
  const lines: PagePiece[] = [];
  for (let first = 0; first < rows.length;) {
    const band = columnsFrom(rows, first);
    if (!band) {
      lines.push(joinRow(rows[first++], rightToLeft));
      continue;
    }
    const inBand = rows.slice(first, band.end).flat();
    const sides = [inBand.filter(({ left }) => left < band.middle), inBand.filter(({ left }) => left >= band.middle)];
    for (const side of rightToLeft ? sides.reverse() : sides) lines.push(...linesInOrder(side, rightToLeft));
    first = band.end;
  }
  return lines;
}

/** The longest run of rows from `first` that one gutter parts into two columns, if there is one. */
function columnsFrom(rows: readonly PagePiece[][], first: number): { end: number; middle: number } | undefined {
  const { size } = rows[first][0];
  let gaps: Span[] = [[-Infinity, Infinity]];
  let found: { end: number; middle: number } | undefined;
  for (let end = first + 1; end <= rows.length; end++) {
    const minWidth = MIN_GUTTER * Math.min(size, rows[end - 1][0].size);
    for (const { left, right } of rows[end - 1]) {
      gaps = gaps
        .flatMap(([from, to]): Span[] =>
          right <= from || left >= to
            ? [[from, to]]
            : [
                [from, left],
                [right, to],
              ],
        )
        .filter(([from, to]) => to - from >= minWidth);
    }
    const middles = gaps.filter(([from, to]) => Number.isFinite(to - from)).map(([from, to]) => (from + to) / 2);
    // One column may start a line or two above the other; beyond that, rows without a gutter are plain text.
    if (middles.length === 0 && (found !== undefined || end - first >= MIN_COLUMN_LINES)) break;
    const middle = middles.find((each) =>
      found ? Math.abs(each - found.middle) < MIN_COLUMN * minWidth : partsColumns(rows.slice(first, end), each),
    );
    if (middle !== undefined) found = { end, middle };
    else if (found) break;
  }
  return found;
}

function partsColumns(rows: readonly PagePiece[][], middle: number): boolean {
  const isFull = (side: PagePiece[]) =>
    side.length > 0 && side.reduce((sum, { left, right }) => sum + right - left, 0) >= MIN_COLUMN * side[0].size;
  const fullLines = (isLeft: boolean) =>
    rows.filter((row) => isFull(row.filter(({ left }) => left < middle === isLeft))).length;
  return Math.min(fullLines(true), fullLines(false)) >= MIN_COLUMN_LINES;
}
