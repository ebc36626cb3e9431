/** Between the words of a hashtag: an underscore, a capital after a small letter or an acronym, the edge of a number. */
const JOINT =
  /_+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L}{3}|\p{Lu}\p{Ll})/u;

/** The words that a hashtag shows itself to be made of, as written: Climate and Change for #ClimateChange. */
export const wordsOfHashtag = (hashtag: string): string[] =>
  hashtag
    .slice(hashtag.lastIndexOf('#') + 1)
    .split(JOINT)
    .filter(Boolean);
