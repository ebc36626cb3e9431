import type { Host } from '../host';
import type { Segmenter } from './segmentation';
import type { Tag } from './tags';

/** How the words of a language are spelled and inflected. Each answer depends on the token alone. */
export interface Forms {
  /** A token without what its readers do not count as spelling. Tokens that agree in it are written alike. */
  spell: (token: string) => string;
  /** What the forms that count as one word share. A form has one key, whatever it could be a form of. */
  key: (token: string) => string;
  /**
   * A form belongs to a term if its `bases` hold the term's `asBase`. They may be several, as "left" belongs to itself
   * and to "leave". An inflected term has no forms but its own, where the language can tell: "rights" lacks "right".
   */
  bases: (token: string) => string[];
  asBase: (token: string) => string;
  /** Whether it is only a form of another word. Where keys are stems that cannot be told, and none is. */
  isInflected: (token: string) => boolean;
  isStopWord: (token: string) => boolean;
  /** For a language whose words are tagged without their context. */
  tagOf?: (token: string) => Tag;
  /** For a language that writes small words as part of their neighbour. */
  segment?: Segmenter;
}

/** The wording by which a sentence defines a term, or says what it is a kind of. */
export interface GlossaryPatterns {
  /** What stands before and after a term that its sentence goes on to define, and before one that it has just defined. */
  opensSentence: RegExp;
  defines: RegExp;
  names: RegExp;
  /** All that stands between a term and a narrower one after it, or a broader one after it. */
  leadsToNarrower: RegExp;
  leadsToBroader: RegExp;
}

/** What a language has and does. A trait that is left out is lacking. */
export interface Traits {
  /** GloVe's and WordNet's vectors, and the valence that is read from them, hold its words. */
  hasGeneralVectors?: boolean;
  /** Its tags tell nouns, adjectives, verbs and adverbs apart. */
  hasFullTags?: boolean;
  /** A capital within a sentence marks a name. */
  capitalisesNames?: boolean;
  /** It writes most compounds as two words, so that a common word is not to be taken apart. */
  spacesCompounds?: boolean;
  /** Its keys are stems, which may be much shorter than the word. */
  hasStemKeys?: boolean;
  /** The keyphrase methods that come trained on documents in it. */
  keyphraseModels?: readonly string[];
  /** Inflectional endings, which mend some of its tagger's mistakes. */
  endings?: readonly RegExp[];
  glossaryPatterns?: GlossaryPatterns;
  /** What the regional spellings of a key share. */
  neutralSpelling?: (key: string) => string;
  /** The bundled model of sentiment reads its sentences. */
  hasSentiment?: boolean;
  /** For a language whose keys are dictionary words: what cuts them to stems, as benchmarks compare them. */
  loadStemmer?: () => Promise<(key: string) => string>;
}

/** The `Tag` of each token, given the text and `Kind` of each form. */
export type Tagger = (
  tokens: { forms: Uint32Array; boundaries: Uint8Array },
  forms: readonly string[],
  kinds: Uint8Array,
) => Uint8Array;

export type Resources = Pick<Host, 'readResource'>;

/** All that is particular to a language. Whatever is large loads when it is asked for. */
export interface LanguageModule {
  /** As in ISO 639-1. */
  code: string;
  traits?: Traits;
  /** Folded. */
  loadStopWords: () => Promise<ReadonlySet<string>>;
  /** The articles. A stop word in capitals after one is an acronym. */
  articles?: readonly string[];
  loadForms: (host: Resources) => Promise<Forms>;
  /** For a language whose words are tagged in their context. */
  loadTagger?: () => Promise<Tagger>;
}

export interface Language extends Forms, Traits {
  code: string;
}
