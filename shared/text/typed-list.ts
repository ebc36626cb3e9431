/** Typed terms and names that differ only in letter case are the same. */
export function sameText(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export const LIST_SEPARATOR = /[,;،؛，、\t\r\n]/;

/** The distinct items of a list as people type or paste it: on lines, in cells, or between commas. */
export function splitTypedList(text: string): string[] {
  const items = new Map<string, string>();
  for (const part of text.split(LIST_SEPARATOR)) {
    const item = tidy(part.replace(/["“”«»]/g, ''));
    if (item && !items.has(item.toLowerCase())) items.set(item.toLowerCase(), item);
  }
  return [...items.values()];
}

/** A term or name as it is stored: in one Unicode form, with single spaces. */
export const tidy = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();
