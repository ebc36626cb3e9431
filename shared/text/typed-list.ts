/** Typed terms and names that differ only in letter case are the same. */
export function sameText(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export const LIST_SEPARATOR = /[,;،؛，、\t\r\n]/;

/** The distinct items of a list as people type or paste it: on lines, in cells, or between commas. */
export const splitTypedList = (text: string): string[] =>
  distinct(text.split(LIST_SEPARATOR).map((part) => part.replace(/["“”«»]/g, '')));

/** An item in quotes, or one that runs to a separator. A comma between digits is part of a number. */
const ITEM_OF_LINE = /\s*["“«]([^"“”«»]+)["”»]\s*(?=[,;،؛，、]|$)|(?:[^,;،؛，、]|(?<=\d),(?=\d))+/g;

/**
 * The same for items that may hold commas and quotes. On several lines or in cells, each stands as it is. Only a
 * single line is cut at its commas, and not at those within quotes.
 */
export function splitPastedList(text: string): string[] {
  const cells = text.split(/[\t\r\n]/).filter((cell) => cell.trim());
  if (cells.length !== 1) return distinct(cells);
  return distinct(Array.from(cells[0].matchAll(ITEM_OF_LINE), (found) => found.at(1) ?? found[0]));
}

/** The same for terms. Where most lines hold one term, all do; otherwise each line is cut at its commas. */
export function splitTermList(text: string): string[] {
  const cells = text.split(/[\t\r\n]/).filter((cell) => cell.trim());
  const withCommas = cells.filter((cell) => LIST_SEPARATOR.test(cell));
  return distinct(2 * withCommas.length < cells.length ? cells : cells.flatMap(splitPastedList));
}

function distinct(parts: string[]): string[] {
  const items = new Map<string, string>();
  for (const item of parts.map(tidy)) if (item && !items.has(item.toLowerCase())) items.set(item.toLowerCase(), item);
  return [...items.values()];
}

/** A term or name as it is stored: in one Unicode form, with single spaces. */
export const tidy = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();
