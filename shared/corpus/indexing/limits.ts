/** Characters of text in one corpus: about five million posts. */
export const MAX_CHARACTERS = 500_000_000;

/** Different spellings in one corpus. They are the only part of the index that lives on the JavaScript heap. */
export const MAX_FORMS = 4_000_000;
