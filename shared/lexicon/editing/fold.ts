import { AS_IN_VERSION_1 } from '../../matcher/matching';
import { foldSteps, type Steps } from '../../undo';
import { NO_DETAILS, type Contents, type Entry } from './entry';
import type { EditEvent, LexiconEvent, Status } from './events';

/** The outcome of a run of edits. */
interface Folded extends Contents {
  /** The term that each variant belongs to. No spelling is both a term and a variant, or a variant of two terms. */
  owners: ReadonlyMap<string, string>;
  /** The edits that are in force, oldest first. */
  done: readonly EditEvent[];
}

export interface LexiconState extends Folded, Steps<EditEvent> {
  /** As it stood after the last bulk edit, from where an undo has little to apply again. */
  milestone: Folded;
}

/** Only decisions of version 1 add a term without saying how it matches. */
const UNSAID = { ...NO_DETAILS, ...AS_IN_VERSION_1 };
const BULK_DECISIONS = 500;
const EMPTY: Folded = { entries: new Map(), categories: new Map(), owners: new Map(), done: [] };

/**
 * The lexicon that a log of events describes. The order in which they are given does not matter.
 * `earlier`, a fold of some of them, changes nothing but spares applying its edits again.
 */
export function foldLexicon(events: readonly LexiconEvent[], earlier?: LexiconState): LexiconState {
  const { done, undone } = foldSteps(events, (event) => event.type === 'decide');
  const bulk = done.slice(0, done.findLastIndex(({ decisions }) => decisions.length >= BULK_DECISIONS) + 1);
  const milestone = foldFrom([earlier?.milestone, earlier], bulk);
  return { ...foldFrom([earlier, milestone], done), milestone, undone };
}

/** Goes on from the first of the `known` outcomes whose edits these begin with. */
function foldFrom(known: (Folded | undefined)[], done: readonly EditEvent[]): Folded {
  const base = known.find((each) => each?.done.every(({ id }, i) => id === done.at(i)?.id)) ?? EMPTY;
  const rest = done.slice(base.done.length);
  const { entries, categories, owners } = rest.length > 0 ? applyEdits(rest, base) : base;
  return { entries, categories, owners, done };
}

function applyEdits(edits: EditEvent[], base: Folded) {
  const entries = new Map(base.entries);
  const categories = new Map(base.categories);
  const owners = new Map(base.owners);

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

      const entry = entryOf(decision, status, stays ? before : { ...(before ?? UNSAID), author, time });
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
    definition: given.definition ?? kept.definition,
    definitionSource: given.definitionSource ?? kept.definitionSource,
    example: given.example ?? kept.example,
    exampleSource: given.exampleSource ?? kept.exampleSource,
    broader: given.broader ?? kept.broader,
    variants: given.variants ? [...new Set(given.variants)].filter((other) => other !== given.term) : kept.variants,
    exceptions: given.exceptions ?? kept.exceptions,
    forms: given.forms ?? kept.forms,
    letterCase: given.letterCase ?? kept.letterCase,
    extent: given.extent ?? kept.extent,
    droppedForms: given.droppedForms ?? kept.droppedForms,
    author: given.author ?? kept.author,
    time: given.time ?? kept.time,
  };
}

/** The entry that has this spelling as its term or as a variant. */
export function entryFor({ entries, owners }: LexiconState, spelling: string): Entry | undefined {
  return entries.get(owners.get(spelling) ?? spelling);
}

/** Many parts of the screen ask for the same lists after each decision. */
const listed = new WeakMap<Contents['entries'], Map<string, Entry[]>>();

export function entriesWith({ entries }: Contents, ...statuses: Status[]): readonly Entry[] {
  const lists = listed.get(entries) ?? new Map<string, Entry[]>();
  const list =
    lists.get(statuses.join()) ?? Array.from(entries.values()).filter(({ status }) => statuses.includes(status));
  listed.set(entries, lists.set(statuses.join(), list));
  return list;
}

export function termsWith(contents: Contents, ...statuses: Status[]): string[] {
  return entriesWith(contents, ...statuses).map(({ term }) => term);
}

/** As `termsWith`, with their variants. */
export function spellingsWith(contents: Contents, ...statuses: Status[]): string[] {
  const spellings: string[] = [];
  for (const { term, variants } of entriesWith(contents, ...statuses)) spellings.push(term, ...variants);
  return spellings;
}
