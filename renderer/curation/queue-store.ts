import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { acceptDisguises } from '#shared/lexicon/editing/edits';
import { satisfies, type Status } from '#shared/lexicon/editing/events';
import { entryFor, termsWith } from '#shared/lexicon/editing/fold';
import { decisionsOn, rerank } from '#shared/lexicon/editing/queue';
import type { SuggestionFilter } from '#shared/lexicon/filter';
import type { MissedSpelling, Suggestion } from '#shared/lexicon/suggestion';
import { useCorpus } from '../corpus/store';
import { useEntries } from './entries-store';
import { useLexicon, useLexicons } from './store';
import { useRanking } from './use-ranking';
import { useSelection } from './use-selection';

/** Curators read ahead, so this many rows after the current one keep their places too. */
const READ_AHEAD = 2;

type QueueView = 'suggestions' | 'later' | 'spellings';
type QueueRow = { term: string } & Partial<Suggestion & MissedSpelling>;

/** The terms that await a decision, and the curator's place among them. */
export const useQueue = defineStore('queue', () => {
  const corpus = useCorpus();
  const lexicons = useLexicons();
  const lexicon = useLexicon();
  const entries = useEntries();
  const ranked = shallowRef<Suggestion[]>([]);
  const filter = shallowRef<SuggestionFilter>({});
  const view = ref<QueueView>('suggestions');
  const place = ref(0);
  /** The row under the mouse, or -1. */
  const hovered = ref(-1);
  /** A term of the lexicon that the curator is looking at in place of the current suggestion. */
  const inspected = ref<string>();
  /** Kept so that undo can put a suggestion straight back, and one left for later keeps its spellings. */
  const decided = new Map<string, Suggestion>();

  const isUndecided = ({ term }: QueueRow) => !entryFor(lexicon.draft, term);
  const suggestions = computed(() => ranked.value.filter(isUndecided));
  const lists = computed((): Record<QueueView, QueueRow[]> => ({
    suggestions: suggestions.value,
    later: termsWith(lexicon.draft, 'later').map((term) => decided.get(term) ?? { term }),
    spellings: ranking.expansion.value?.missedSpellings.filter(isUndecided) ?? [],
  }));
  const rows = computed(() => lists.value[view.value]);
  const clamped = (index: number) => Math.max(0, Math.min(index, rows.value.length - 1));
  const cursor = computed(() => clamped(place.value));
  /** The term whose evidence is shown. */
  const term = computed(() => inspected.value ?? rows.value.at(cursor.value)?.term);
  const selection = useSelection(rows);
  /** What the keys decide. */
  const targets = computed((): QueueRow[] => {
    if (inspected.value !== undefined) return entries.chosen.length > 0 ? entries.chosen : [{ term: inspected.value }];
    return selection.selected.value.length > 0
      ? selection.selected.value
      : rows.value.slice(cursor.value, cursor.value + 1);
  });

  const ranking = useRanking(filter, {
    reset() {
      ranked.value = [];
      decided.clear();
      show('suggestions');
    },
    ranked(latest, refiltered) {
      if (refiltered) show('suggestions');
      const lastSelected = suggestions.value.findLastIndex((row) => selection.isSelected(row.term));
      const held = Math.max(cursor.value + READ_AHEAD, hovered.value, lastSelected) + 1;
      ranked.value = rerank(stillOpen(latest), latest, refiltered || view.value !== 'suggestions' ? 0 : held);
    },
  });

  // A filter for another corpus might be one that this corpus has no control for.
  watch([() => lexicons.current?.id, () => corpus.corpus], () => (filter.value = {}), { flush: 'sync' });

  /** A typed term can cover a held row by inflection or as a wildcard, which only the engine can tell. */
  function stillOpen(latest: Suggestion[]): Suggestion[] {
    const { done, undone } = lexicon.draft;
    if (undone.length > 0 || done.at(-1)?.decisions.every((decision) => decided.has(decision.term)))
      return suggestions.value;
    const offered = new Set(latest.map((row) => row.term));
    return suggestions.value.filter((row) => offered.has(row.term) || decided.has(row.term));
  }

  function show(next: QueueView) {
    view.value = next;
    selection.clear();
    moveTo(0);
  }

  function moveTo(index: number) {
    inspected.value = undefined;
    place.value = index;
    selection.endRange();
  }

  function selectTo(index: number) {
    selection.extend(cursor.value, clamped(index));
    [inspected.value, place.value] = [undefined, clamped(index)];
  }

  function inspect(entry: string) {
    inspected.value = entry;
  }

  /** An accepted suggestion joins `category`, or else its likeliest. */
  async function decide(status: Status | null, category?: string, given = targets.value) {
    const chosen = given.filter(
      ({ term }) => category !== undefined || !satisfies(lexicon.draft.entries.get(term)?.status, status),
    );
    if (chosen.length === 0) return;
    const terms = new Set(chosen.map((row) => row.term));
    const decisions = decisionsOn(
      lexicon.draft,
      category ? chosen.map((row) => ({ ...row, category })) : chosen,
      status,
    );
    for (const row of suggestions.value) if (terms.has(row.term)) decided.set(row.term, row);
    moveTo(inspected.value === undefined ? rows.value.findIndex(({ term }) => term === chosen[0].term) : cursor.value);
    selection.clear();
    try {
      await (status === 'accepted' && chosen.every(({ spellingOf }) => spellingOf)
        ? lexicon.edit(acceptDisguises(chosen))
        : lexicon.decide(decisions));
    } catch (error) {
      putBack([...terms]);
      throw error;
    }
  }

  const acceptAlone = () =>
    decide(
      'accepted',
      undefined,
      targets.value.map(({ term, category }) => ({ term, category })),
    );

  function putBack(terms: string[]) {
    const back = terms.flatMap((each) => decided.get(each) ?? []);
    const returning = new Set(terms);
    const others = suggestions.value.filter((row) => !returning.has(row.term));
    ranked.value = others.toSpliced(view.value === 'suggestions' ? cursor.value : 0, 0, ...back);
  }

  async function undo() {
    putBack(lexicon.draft.done.at(-1)?.decisions.map((decision) => decision.term) ?? []);
    moveTo(place.value);
    await lexicon.undo();
  }

  return {
    ...ranking,
    ...selection,
    filter,
    view,
    lists,
    rows,
    cursor,
    hovered,
    inspected,
    term,
    targets,
    show,
    moveTo,
    selectTo,
    inspect,
    decide,
    acceptAlone,
    undo,
  };
});
