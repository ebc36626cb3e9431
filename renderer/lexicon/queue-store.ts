import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Status } from '#shared/lexicon/editing/events';
import { rerank } from '#shared/lexicon/editing/queue';
import type { Suggestion } from '#shared/lexicon/suggestion';
import { useLexicon } from './store';
import { useRanking } from './use-ranking';

/** Curators read ahead, so this many rows after the current one keep their places too. */
const READ_AHEAD = 2;

/** The suggestions that await a decision, and the curator's place among them. */
export const useQueue = defineStore('queue', () => {
  const lexicon = useLexicon();
  const ranked = shallowRef<Suggestion[]>([]);
  const place = ref(0);
  /** The row under the mouse, or -1. */
  const hovered = ref(-1);
  /** A term of the lexicon that the curator is looking at in place of the current suggestion. */
  const inspected = ref<string>();
  /** Kept so that undo can put a suggestion straight back. */
  const decided = new Map<string, Suggestion>();

  const rows = computed(() => ranked.value.filter(({ term }) => !lexicon.draft.entries.has(term)));
  const cursor = computed(() => Math.max(0, Math.min(place.value, rows.value.length - 1)));
  /** The term whose evidence is shown, and that the keys decide. */
  const term = computed(() => inspected.value ?? rows.value.at(cursor.value)?.term);

  const ranking = useRanking({
    reset() {
      ranked.value = [];
      decided.clear();
      moveTo(0);
    },
    ranked(suggestions) {
      ranked.value = rerank(rows.value, suggestions, Math.max(cursor.value + READ_AHEAD, hovered.value) + 1);
    },
  });

  function moveTo(index: number) {
    inspected.value = undefined;
    place.value = index;
  }

  function inspect(entry: string) {
    inspected.value = entry;
  }

  async function decide(status: Status | null) {
    const target = term.value;
    if (target === undefined) return;
    const suggestion = rows.value.find((row) => row.term === target);
    if (suggestion) decided.set(target, suggestion);
    moveTo(cursor.value);
    await lexicon.mark([target], status);
  }

  async function undo() {
    const suggestion = decided.get(lexicon.draft.undoable?.decisions[0].term ?? '');
    if (suggestion) {
      ranked.value = rows.value.filter((row) => row.term !== suggestion.term).toSpliced(cursor.value, 0, suggestion);
    }
    moveTo(place.value);
    await lexicon.undo();
  }

  return { ...ranking, rows, cursor, hovered, inspected, term, moveTo, inspect, decide, undo };
});
