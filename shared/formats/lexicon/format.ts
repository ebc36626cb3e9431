import { MAX_TERMS, type Category, type Entry, type Lexicon } from '../../lexicon/editing/entry';
import type { Matching } from '../../matcher/matching';
import { UserError } from '../../user-error';
import type { Layout } from '../layout/layout';
import type { LayoutOptions } from '../layout/layout-options';
import type { CellRow } from '../tables/table-rows';

/** A file, as its reader may ask for it. */
interface LexiconSource {
  /** What messages call it. */
  path: string;
  text: () => Promise<string>;
  cells: () => Promise<CellRow[]>;
  options: LayoutOptions;
  /** Tells how a table is about to be read. */
  show: (layout: Layout) => void;
  /** Tells of something that was passed over. */
  note: (text: string) => void;
}

/** What a file says. The rest is filled in alike for every format. */
export interface FoundLexicon {
  name?: string;
  categories?: Category[];
  /** How its entries match where they do not say, if the format tells. */
  matching?: Matching;
  entries: (Partial<Entry> & { term: string })[];
}

export interface LexiconFormat {
  /** Its name on the command line. */
  id: string;
  label: string;
  /** The first is the one written. */
  extensions: string[];
  /** Whether it can tell a rejected term from an accepted one. */
  holdsStatus: boolean;
  read?: (source: LexiconSource) => Promise<FoundLexicon>;
  /** Whether its readers know no inflection, so that it must list the forms of a term. */
  listsForms?: boolean;
  /** `language` is the code of the corpus's, and `forms` are those that each entry matches in it, if they are known. */
  write: (lexicon: Lexicon, language?: string, forms?: string[][]) => string;
}

/** As LIWC and quanteda match: whole words as they are written, in any letter case. */
export const AS_WRITTEN: Matching = { forms: 'written', letterCase: 'any', extent: 'word' };

export const tooManyTerms = (path: string) =>
  new UserError(`${path}: over ${MAX_TERMS.toLocaleString('en')} terms, which is the limit.`);

export const isoTime = (time: number): string | undefined => (time === 0 ? undefined : new Date(time).toISOString());
