export const STEM_CLASSES = ['noun', 'name', 'verb', 'particle'] as const;
export type StemClass = (typeof STEM_CLASSES)[number];

export interface Reading {
  /** As written: each conjunction, preposition or future marker, and the pronoun or nothing. */
  proclitics: string[];
  pronoun: string;
  hasArticle: boolean;
  /** As it would be written alone. */
  stem: string;
  stemClass: StemClass;
  /** The chance that a stem of this class is written with these parts. */
  chance: number;
}

export interface Segmentation extends Reading {
  /** The chances, over all readings, that the word is a verb and that it is a name. */
  verb: number;
  name: number;
}

/** The likeliest reading of a token; `undefined` if it is not an Arabic word. */
export type Segmenter = (token: string) => Segmentation | undefined;
