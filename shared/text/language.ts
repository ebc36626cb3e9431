import type { Segmenter } from './segmentation';
import type { Tag } from './tags';

export interface Language {
  code: string;
  /** What the inflections of a word share. It depends on the word alone, so it holds across corpora. */
  key: (token: string) => string;
  isStopWord: (token: string) => boolean;
  /** For a language whose words are tagged without their context. */
  tagOf?: (token: string) => Tag;
  /** For a language that writes small words as part of their neighbour, which is Arabic. */
  segment?: Segmenter;
}
