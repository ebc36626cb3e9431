/** With more characters than this, a little over a million posts, a corpus is large: it gets a `TextIndex` alone. */
export const LARGE_CHARACTERS = 120_000_000;

/** Methods learn from about so many characters of a large corpus. */
export const SAMPLE_CHARACTERS = 30_000_000;

/**
 * What each kind of index may hold, and the bytes of memory that a character takes while it is made and used. That is
 * about five million posts in full, and fifteen million as text.
 */
export const ROOM = {
  full: { characters: 500_000_000, bytes: 20 },
  text: { characters: 1_500_000_000, bytes: 4 },
};

/** Different spellings in one corpus. They are the only part of the index that lives on the JavaScript heap. */
export const MAX_FORMS = 8_000_000;
