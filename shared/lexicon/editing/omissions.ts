import { differingFields, type EntryField } from './diff';
import { spellingsOf, type Entry, type Lexicon } from './entry';
import { isInLexicon } from './events';
import type { LexiconState } from './fold';

/** What I have and another lexicon lacks. A file has no history, so they may have removed it or never had it. */
export interface Omission {
  term: string;
  mine: Entry;
  /** Mine without what they lack. Absent if they lack the whole term. */
  theirs?: Entry;
  fields: EntryField[];
}

/** All its terms and variants, in lower case. */
export const spellingsIn = ({ entries }: Lexicon): Set<string> =>
  new Set(entries.flatMap(spellingsOf).map((spelling) => spelling.toLowerCase()));

/** The details of a shared term that they lack, other than those in dispute. */
export function omittedDetails(
  mine: Entry,
  theirs: Entry,
  disputed: readonly EntryField[],
  theirSpellings: ReadonlySet<string>,
): Omission[] {
  const without: Entry = {
    ...mine,
    author: '',
    categories: mine.categories.filter((name) => theirs.categories.includes(name)),
    weight: theirs.weight === null ? null : mine.weight,
    contextual: mine.contextual && theirs.contextual,
    note: theirs.note && mine.note,
    definition: theirs.definition && mine.definition,
    definitionSource: theirs.definition && mine.definitionSource,
    example: theirs.example && mine.example,
    exampleSource: theirs.example && mine.exampleSource,
    broader: mine.broader.filter((term) => theirs.broader.includes(term)),
    variants: mine.variants.filter((variant) => theirSpellings.has(variant.toLowerCase())),
    exceptions: mine.exceptions.filter((phrase) => theirs.exceptions.includes(phrase)),
    droppedForms: mine.droppedForms.filter((form) => theirs.droppedForms.includes(form)),
  };
  const fields = differingFields(mine, without).filter((field) => !disputed.includes(field));
  return fields.length > 0 ? [{ term: mine.term, mine, theirs: without, fields }] : [];
}

/** My terms that they lack. An export of accepted terms alone says nothing about rejected ones. */
export function omittedTerms(state: LexiconState, other: Lexicon, theirSpellings: ReadonlySet<string>): Omission[] {
  const hasAllDecisions = other.entries.some(({ status }) => !isInLexicon(status));
  return [...state.entries.values()]
    .filter(({ status }) => hasAllDecisions || isInLexicon(status))
    .filter((mine) => !spellingsOf(mine).some((spelling) => theirSpellings.has(spelling.toLowerCase())))
    .map((mine) => ({ term: mine.term, mine, fields: ['status'] }));
}
