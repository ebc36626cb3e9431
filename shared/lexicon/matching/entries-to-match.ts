import type { MatchEntry } from '../../matcher/match-entry';
import type { Entry } from '../editing/entry';
import { isInLexicon } from '../editing/events';

export const entryToMatch = (entry: Entry): MatchEntry => ({
  term: entry.term,
  ...(entry.variants.length > 0 && { variants: entry.variants }),
  ...(entry.exceptions.length > 0 && { exceptions: entry.exceptions }),
  ...(entry.droppedForms.length > 0 && { droppedForms: entry.droppedForms }),
  ...(entry.categories.length > 0 && { categories: entry.categories }),
  ...(entry.weight !== null && { weight: entry.weight }),
  ...(entry.contextual && { contextual: true }),
  ...(entry.forms !== 'auto' && { forms: entry.forms }),
  ...(entry.letterCase !== 'auto' && { letterCase: entry.letterCase }),
  ...(entry.extent !== 'auto' && { extent: entry.extent }),
});

/** The seeds and accepted terms among some entries. */
export const entriesToMatch = (entries: Iterable<Entry>): MatchEntry[] =>
  [...entries].filter(({ status }) => isInLexicon(status)).map(entryToMatch);
