import { joinRow, pageRowsOf, type PagePiece } from './lines';

/** How many rows at the top of a page, and at its foot, can be a running head. */
const EDGE_ROWS = 2;
/** Heads often alternate between left and right pages, and skip the first. */
const SHARE_OF_PAGES = 0.3;
const PAGE_NUMBER = /^[-–— ]*#[-–— ]*$/;

/** Pages without their page numbers, and without rows that recur at the same height on the edge of many. */
export function withoutRunningHeads(pages: readonly PagePiece[][]): PagePiece[][] {
  const edges = pages.map((pieces) => {
    const rows = pageRowsOf(pieces);
    return rows
      .filter((_, i) => i < EDGE_ROWS || i >= rows.length - EDGE_ROWS)
      .map((row) => {
        const { text, y } = joinRow(row, false);
        const pattern = text.replace(/\p{N}+/gu, '#');
        return { row, isNumber: PAGE_NUMBER.test(pattern), key: `${Math.round(y / 4)} ${pattern}` };
      });
  });
  const counts = new Map<string, number>();
  for (const { key } of edges.flat()) counts.set(key, (counts.get(key) ?? 0) + 1);
  const enough = Math.max(2, SHARE_OF_PAGES * pages.length);

  return pages.map((pieces, page) => {
    const heads = new Set(
      edges[page].filter(({ isNumber, key }) => isNumber || (counts.get(key) ?? 0) >= enough).flatMap(({ row }) => row),
    );
    return pieces.filter((piece) => !heads.has(piece));
  });
}
