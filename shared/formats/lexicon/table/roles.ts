/** The columns that are written, with the other names under which each is read. */
export const COLUMNS = {
  term: [
    'terms',
    'word',
    'words',
    'keyword',
    'keywords',
    'phrase',
    'lemma',
    'dicterm',
    'englishword',
    'مصطلح',
    'المصطلح',
    'كلمة',
    'الكلمة',
  ],
  status: ['decision'],
  decided_by: ['author'],
  decided_at: [],
  categories: ['category', 'label', 'emotion'],
  weight: ['severity', 'valence', 'score'],
  depends_on_context: ['contextual'],
  note: ['notes', 'comment'],
  variants: ['variant'],
  exceptions: ['exception'],
  category_colors: ['color', 'colour'],
  match_forms: [],
  match_case: [],
  match_extent: [],
  dropped_forms: [],
  definition: [],
  definition_source: [],
  example: [],
  example_source: [],
  broader: [],
};
export type Column = keyof typeof COLUMNS;
export const HEADER = Object.keys(COLUMNS) as Column[];

/** The names of a yes/no column that says whether a row's term is meant. */
export const ACCEPT_NAMES = ['keep', 'gold', 'include', 'accept', 'accepted', 'relevant', 'association'];

export type LexiconRole = Column | 'accept' | 'member';

export const LEXICON_ROLES: Record<LexiconRole, string> = {
  term: 'Term',
  accept: 'Yes or no',
  categories: 'Categories',
  member: 'In this category',
  weight: 'Weight',
  status: 'Status',
  note: 'Note',
  variants: 'Variants',
  exceptions: 'Exceptions',
  depends_on_context: 'Depends on context',
  decided_by: 'Decided by',
  decided_at: 'Decided on',
  category_colors: 'Colours',
  match_forms: 'Forms to match',
  match_case: 'Letter case',
  match_extent: 'Whole word or inside',
  dropped_forms: 'Dropped forms',
  definition: 'Definition',
  definition_source: 'Source of the definition',
  example: 'Example',
  example_source: 'Source of the example',
  broader: 'Broader terms',
};

export const YES = /^(?:yes|y|true|1|1\.0|x|✓|نعم)$/i;
export const NO = /^(?:no|n|false|0|0\.0|لا|)$/i;
