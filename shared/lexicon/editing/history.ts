import type { MatchEntry } from '../../matcher/match-entry';
import { inOrder } from '../../stamp';
import { naming } from './edits';
import type { Edit, LexiconEvent } from './events';
import { foldLexicon, type LexiconState } from './fold';

const VERBS = { seed: 'Added', accepted: 'Accepted', rejected: 'Rejected', later: 'Put off', removed: 'Removed' };

export function describeEdit({ label, decisions }: Edit): string {
  const last = decisions.at(-1);
  if (label !== undefined || !last) return label ?? 'Changed the categories';
  const alike = decisions.filter(({ status }) => status === last.status);
  return `${VERBS[last.status ?? 'removed']} ${naming(alike.map(({ term }) => term))}`;
}

export interface Moment {
  event: LexiconEvent;
  /** What happened, or the name of a version. */
  text: string;
  /** The edit that it made, undid or redid. */
  edit?: Edit;
}

/** All that changed the lexicon or named a version of it, latest first. */
export function historyOf(log: readonly LexiconEvent[]): Moment[] {
  const edits = new Map(log.flatMap((event) => (event.type === 'decide' ? [[event.id, event]] : [])));
  const ordered = inOrder(log);
  const names = new Map(ordered.flatMap((event) => (event.type === 'rename' ? [[event.target, event.name]] : [])));
  return ordered.reverse().flatMap((event): Moment | [] => {
    if (event.type === 'verdict' || event.type === 'rename') return [];
    if (event.type === 'version') {
      const name = names.get(event.id);
      return name === null ? [] : { event, text: name ?? event.name };
    }
    if (event.type === 'decide') return { event, text: describeEdit(event), edit: event };
    const edit = edits.get(event.target);
    return edit ? { event, text: `${event.type === 'undo' ? 'Undid' : 'Redid'}: ${describeEdit(edit)}`, edit } : [];
  });
}

/** Whether its words, its author or any term that it touched holds the text, in any letter case. */
export function mentions({ event, text, edit }: Moment, search: string): boolean {
  const wanted = search.trim().toLowerCase();
  const holds = (each: string) => each.toLowerCase().includes(wanted);
  return (
    holds(text) ||
    holds(event.author) ||
    (edit?.decisions ?? []).some(({ term, variants }) => holds(term) || variants?.some(holds))
  );
}

/** The lexicon just before and just after one event of the log. */
export function statesAround(log: readonly LexiconEvent[], id: string): { before: LexiconState; after: LexiconState } {
  const ordered = inOrder(log);
  const place = ordered.findIndex((event) => event.id === id);
  const before = foldLexicon(ordered.slice(0, place));
  return { before, after: foldLexicon(ordered.slice(0, place + 1), before) };
}

/**
 * The keys of the matches that are marked as false positives. A mark is about words in a document, so it holds
 * through any renaming, merging or splitting of the term that matches them.
 */
export function marksIn(log: readonly LexiconEvent[]): NonNullable<MatchEntry['marks']> {
  const latest = new Map(
    inOrder(log.filter((each) => each.type === 'verdict')).map(({ match, wrong }) => [match, wrong]),
  );
  const keys = [...latest.keys()];
  return { wrong: keys.filter((key) => latest.get(key)), kept: keys.filter((key) => !latest.get(key)) };
}

export const falsePositives = (log: readonly LexiconEvent[]): Set<string> => new Set(marksIn(log).wrong);

/** Only a term that depends on context learns from the marks. */
export const withMarks = (entries: MatchEntry[], marks: MatchEntry['marks']): MatchEntry[] =>
  marks?.wrong.length ? entries.map((entry) => (entry.contextual ? { ...entry, marks } : entry)) : entries;
