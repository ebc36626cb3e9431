import { inOrder } from '../../stamp';
import type { EditEvent, LexiconEvent, Status } from './events';

export interface Entry {
  term: string;
  status: Status;
  /** Who gave it this status, and when. */
  author: string;
  time: number;
}

export interface LexiconState {
  /** By term, the latest decision last. */
  entries: ReadonlyMap<string, Entry>;
  /** The edits that undo would take back and that redo would bring back. */
  undoable?: EditEvent;
  redoable?: EditEvent;
}

/** The lexicon that a log of events describes. The order in which they are given does not matter. */
export function foldLexicon(events: readonly LexiconEvent[]): LexiconState {
  const edits = new Map<string, EditEvent>();
  const undone = new Set<string>();
  // A new edit ends the chance to redo, but what was undone stays undone.
  let redoIds: string[] = [];
  for (const event of inOrder(events)) {
    if (event.type === 'decide') {
      edits.set(event.id, event);
      redoIds = [];
    } else if (event.type === 'undo') {
      undone.add(event.target);
      redoIds.push(event.target);
    } else {
      undone.delete(event.target);
    }
  }

  const standing = [...edits.values()].filter(({ id }) => !undone.has(id));
  const redoId = redoIds.findLast((id) => undone.has(id));
  return {
    entries: applyEdits(standing),
    undoable: standing.at(-1),
    redoable: redoId === undefined ? undefined : edits.get(redoId),
  };
}

function applyEdits(edits: EditEvent[]): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const { decisions, author, time } of edits) {
    for (const { term, status } of decisions) {
      entries.delete(term);
      if (status) entries.set(term, { term, status, author, time });
    }
  }
  return entries;
}

export function termsWith({ entries }: LexiconState, ...statuses: Status[]): string[] {
  return [...entries.values()].filter(({ status }) => statuses.includes(status)).map(({ term }) => term);
}
