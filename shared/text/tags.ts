/** The parts of speech that methods tell apart. Words of a language without a tagger are `unknown`. */
export const Tag = {
  unknown: 0,
  noun: 1,
  adjective: 2,
  verb: 3,
  adverb: 4,
  determiner: 5,
  preposition: 6,
  other: 7,
} as const;
export type Tag = (typeof Tag)[keyof typeof Tag];

export const TAG_COUNT = Object.keys(Tag).length;
