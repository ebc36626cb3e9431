import type { Matching } from '../../matcher/matching';
import type { Step } from './edits';
import type { Contents, Entry } from './entry';

export const FIELD_LABELS = {
  status: 'Status',
  categories: 'Categories',
  weight: 'Weight',
  contextual: 'Depends on context',
  variants: 'Variants',
  exceptions: 'Exceptions',
  forms: 'Forms',
  letterCase: 'Letter case',
  extent: 'Extent',
  droppedForms: 'Dropped forms',
  note: 'Note',
  definition: 'Definition',
  definitionSource: 'Source of the definition',
  example: 'Example',
  exampleSource: 'Source of the example',
  broader: 'Broader terms',
} as const;
export const MATCHING_LABELS = {
  forms: { auto: 'By its spelling', all: 'All forms', written: 'Only as written' },
  letterCase: { auto: 'By its spelling', any: 'Any case', exact: 'Exact case' },
  extent: { auto: 'By its script', word: 'Whole words', inside: 'Inside words too' },
} satisfies { [Field in keyof Matching]: Record<Matching[Field], string> };
export type EntryField = keyof typeof FIELD_LABELS;
const FIELDS = Object.keys(FIELD_LABELS) as EntryField[];

/** An added entry has no `before`, and a removed one no `after`. */
export interface EntryChange {
  term: string;
  before?: Entry;
  after?: Entry;
  /** What differs, if it has both. */
  fields: EntryField[];
}

export interface Diff {
  entries: EntryChange[];
  /** With their colours. */
  categories: { name: string; before?: string; after?: string }[];
}

export function differingFields(a: Entry, b: Entry): EntryField[] {
  return FIELDS.filter((field) => a[field] !== b[field] && JSON.stringify(a[field]) !== JSON.stringify(b[field]));
}

/** Who made a decision, and when, is no difference. */
export function diffLexicons(from: Contents, to: Contents): Diff {
  const entries: EntryChange[] = [];
  for (const [term, after] of to.entries) {
    const before = from.entries.get(term);
    const fields = before ? differingFields(before, after) : [];
    if (!before || fields.length > 0) entries.push({ term, before, after, fields });
  }
  for (const [term, before] of from.entries) if (!to.entries.has(term)) entries.push({ term, before, fields: [] });

  const categories = [...new Set([...from.categories.keys(), ...to.categories.keys()])]
    .map((name) => ({ name, before: from.categories.get(name)?.color, after: to.categories.get(name)?.color }))
    .filter(({ before, after }) => before !== after);
  return { entries, categories };
}

/** Brings back earlier contents as a new edit, so that it can be undone and the history loses nothing. */
export const restore =
  (wanted: Contents, label: string): Step =>
  (state) => {
    const { entries, categories } = diffLexicons(state, wanted);
    return {
      label,
      // Removals go first, or one would take away a spelling that has just become a variant again.
      decisions: [
        ...entries.filter(({ after }) => !after).map(({ term }) => ({ term, status: null })),
        ...entries.flatMap(({ after }) => after ?? []),
      ],
      categories: categories.map(({ name, after }) => ({ name, color: after ?? null })),
    };
  };

/** A field as people read it; empty if it is not set. */
export function fieldText(entry: Entry, field: EntryField): string {
  if (field === 'forms' || field === 'letterCase' || field === 'extent') {
    const labels: Record<string, string> = MATCHING_LABELS[field];
    return entry[field] === 'auto' ? '' : labels[entry[field]].toLowerCase();
  }
  const value = entry[field];
  if (typeof value === 'boolean') return value ? 'yes' : '';
  return typeof value === 'object' ? (value?.join(', ') ?? '') : String(value);
}

/** As `fieldText`, with a word for a field that is not set. */
export const shownField = (entry: Entry, field: EntryField): string =>
  fieldText(entry, field) || (field === 'contextual' ? 'no' : field in MATCHING_LABELS ? 'default' : 'none');
