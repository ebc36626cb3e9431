import { inOrder } from '../../stamp';
import { NO_DETAILS, spellingsOf, type Category, type Contents, type Entry } from './entry';
import type { EditEvent, LexiconEvent, Status } from './events';

export interface LexiconState extends Contents {
  /** The term that each variant belongs to. No spelling is both a term and a variant, or a variant of two terms. */
  owners: ReadonlyMap<string, string>;
  /** The edits that are in force, oldest first. */
  standing: readonly EditEvent[];
  /** The edits that undo would take back and that redo would bring back. */
  undoable?: EditEvent;
  redoable?: EditEvent;
}

/**
 * The lexicon that a log of events describes. The order in which they are given does not matter.
 * `earlier`, a fold of some of them, changes nothing but spares applying its edits again.
 */
export function foldLexicon(events: readonly LexiconEvent[], earlier?: LexiconState): LexiconState {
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
    } else if (event.type === 'redo') {
      undone.delete(event.target);
    }
  }

  const standing = [...edits.values()].filter(({ id }) => !undone.has(id));
  const redoId = redoIds.findLast((id) => undone.has(id));
  const base = earlier?.standing.every(({ id }, i) => id === standing.at(i)?.id) ? earlier : undefined;
  return {
    ...(base?.standing.length === standing.length ? base : applyEdits(standing.slice(base?.standing.length), base)),
    standing,
    undoable: standing.at(-1),
    redoable: redoId === undefined ? undefined : edits.get(redoId),
  };
}

function applyEdits(edits: EditEvent[], base?: LexiconState) {
  const entries = new Map<string, Entry>(base?.entries);
  const categories = new Map<string, Category>(base?.categories);
  const owners = new Map<string, string>(base?.owners);

  function disown(variant: string) {
    const owner = entries.get(owners.get(variant) ?? '');
    if (!owners.delete(variant) || !owner) return;
    entries.set(owner.term, { ...owner, variants: owner.variants.filter((other) => other !== variant) });
  }

  function remove(term: string) {
    for (const variant of entries.get(term)?.variants ?? []) owners.delete(variant);
    entries.delete(term);
  }

  for (const { decisions, categories: changed = [], author, time } of edits) {
    for (const { name, color } of changed) {
      if (color) categories.set(name, { name, color });
      else categories.delete(name);
    }
    for (const decision of decisions) {
      const { term, status } = decision;
      const before = entries.get(term);
      disown(term);
      // An entry keeps its place in the order, and its author, for as long as it keeps its status.
      const stays = before?.status === status;
      if (stays) for (const variant of before.variants) owners.delete(variant);
      else remove(term);
      if (!status) continue;

      const entry = entryOf(decision, status, stays ? before : { ...(before ?? NO_DETAILS), author, time });
      for (const variant of entry.variants) {
        disown(variant);
        remove(variant);
        owners.set(variant, term);
      }
      entries.set(term, entry);
    }
  }
  return { entries, categories, owners };
}

/** Field by field, so that all entries have one shape, which keeps passes over a big lexicon quick. */
function entryOf(
  given: Partial<Omit<Entry, 'status'>> & { term: string },
  status: Status,
  kept: Omit<Entry, 'term' | 'status'>,
): Entry {
  return {
    term: given.term,
    status,
    categories: given.categories ?? kept.categories,
    weight: given.weight === undefined ? kept.weight : given.weight,
    contextual: given.contextual ?? kept.contextual,
    note: given.note ?? kept.note,
    variants: given.variants ? [...new Set(given.variants)].filter((other) => other !== given.term) : kept.variants,
    exceptions: given.exceptions ?? kept.exceptions,
    author: given.author ?? kept.author,
    time: given.time ?? kept.time,
  };
}

/** The entry that has this spelling as its term or as a variant. */
export function entryFor({ entries, owners }: LexiconState, spelling: string): Entry | undefined {
  return entries.get(owners.get(spelling) ?? spelling);
}

export function entriesWith({ entries }: Contents, ...statuses: Status[]): Entry[] {
  return [...entries.values()].filter(({ status }) => statuses.includes(status));
}

export function termsWith(contents: Contents, ...statuses: Status[]): string[] {
  return entriesWith(contents, ...statuses).map(({ term }) => term);
}

/** As `termsWith`, with their variants. */
export function spellingsWith(contents: Contents, ...statuses: Status[]): string[] {
  const spellings: string[] = [];
  for (const entry of entriesWith(contents, ...statuses)) spellings.push(...spellingsOf(entry));
  return spellings;
}
