/** One star at an end of a word, or beyond its hyphen. Several, or one between letters, mask letters: d***, d*mn. */
export const STAR = /(?<=[\p{L}\p{M}\p{N}]['’]?|[\p{L}\p{N}]-)\*(?=\s|$)|(?<=^|\s)\*(?=-?[\p{L}\p{N}])/gu;

export const hasStars = (spelling: string): boolean => spelling.includes('*') && spelling.search(STAR) >= 0;
export const withoutStars = (spelling: string): string => spelling.replace(STAR, '').trim();

/** What stands between the spaces of a spelling, without its stars. */
export const starredWordsOf = (spelling: string) =>
  spelling
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => {
      const places = Array.from(word.matchAll(STAR), ({ index }) => index);
      return { text: withoutStars(word), starBefore: places.includes(0), starAfter: places.includes(word.length - 1) };
    });
