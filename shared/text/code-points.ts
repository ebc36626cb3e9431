const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

/** The length that Python and most annotation formats give a string: an emoji counts once, not twice. */
export const codePointLength = (text: string): number => text.length - (text.match(SURROGATE_PAIR)?.length ?? 0);

/** The string index of a place that is counted in code points. */
export function unitOffset(text: string, codePoints: number): number {
  let offset = codePoints;
  for (const { index } of text.matchAll(SURROGATE_PAIR)) {
    if (index >= offset) break;
    offset++;
  }
  return offset;
}
