/** A seed is an accepted term that suggestions start from. A term left for later is neither accepted nor rejected. */
export const STATUS_IDS = ['seed', 'accepted', 'rejected', 'later'] as const;

/** In one file or one pasted list. */
export const MAX_TERMS = 100_000;

/** What a curator says about a term besides its status. */
export interface Details {
  /** Names of the lexicon's categories. The first gives the term its colour. */
  categories: readonly string[];
  /** On the curator's own scale, such as severity. */
  weight: number | null;
  /** Whether a match needs reading before it counts. */
  contextual: boolean;
  note: string;
  /** Other spellings, whose matches count as the term's. */
  variants: readonly string[];
  /** Phrases inside which the term does not match. */
  exceptions: readonly string[];
}

export const NO_DETAILS: Details = {
  categories: [],
  weight: null,
  contextual: false,
  note: '',
  variants: [],
  exceptions: [],
};

export interface Entry extends Details {
  /** As people see it. A word that ends in `*` stands for all words that begin so. */
  term: string;
  status: (typeof STATUS_IDS)[number];
  /** Who gave it this status, and when. */
  author: string;
  time: number;
}

export interface Category {
  name: string;
  /** As `#rrggbb`. */
  color: string;
}

/** What a lexicon holds at one moment. */
export interface Contents {
  /** By term, the latest decision last. */
  entries: ReadonlyMap<string, Entry>;
  /** By name. */
  categories: ReadonlyMap<string, Category>;
}

/** A lexicon as it travels to and from a file. An entry's author is empty, and its time 0, if the file does not say. */
export interface Lexicon {
  name: string;
  categories: Category[];
  entries: Entry[];
}

export function lexiconOf(name: string, { entries, categories }: Contents): Lexicon {
  return { name, categories: [...categories.values()], entries: [...entries.values()] };
}

export const spellingsOf = ({ term, variants }: Pick<Entry, 'term' | 'variants'>): string[] => [term, ...variants];

/** Each stands out from both the light and the dark background. */
const CATEGORY_COLORS = [
  ...['#3b82d6', '#d9730d', '#2f9e62', '#d6457a', '#8f68d9'],
  ...['#1899a3', '#a88a12', '#dc4c3e', '#71952a', '#7d8597'],
];

/** The categories among `names` that `known` lacks, each in the colour that is then least used. */
export function newCategories(known: Contents['categories'], names: Iterable<string>): Category[] {
  const uses = CATEGORY_COLORS.map((color) => [...known.values()].filter((other) => other.color === color).length);
  return [...new Set(names)]
    .filter((name) => !known.has(name))
    .map((name) => {
      const least = uses.indexOf(Math.min(...uses));
      uses[least]++;
      return { name, color: CATEGORY_COLORS[least] };
    });
}
