import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { satisfies, type Status } from '#shared/lexicon/editing/events';
import { entryFor } from '#shared/lexicon/editing/fold';
import { decisionsOn } from '#shared/lexicon/editing/queue';
import { fold } from '#shared/text/fold';
import { useLexicon } from '../curation/store';
import { counted } from '../ui/counts';
import { notify } from '../ui/notices';
import { useGraph } from './store';

/** What the curator is pointing at, looking for and has selected in the graph, and the decisions on it. */
export const useGraphSelection = defineStore('graph selection', () => {
  const graph = useGraph();
  const lexicon = useLexicon();
  const query = shallowRef('');
  const hovered = shallowRef<string>();
  const picked = shallowRef<string[]>([]);
  const pickedEdge = shallowRef<[string, string]>();
  /** The term that the keys move on from. */
  const current = shallowRef<string>();

  const terms = computed(() => new Set(picked.value.filter((term) => graph.nodeOf.has(term))));
  const statusOf = (term: string) => entryFor(lexicon.draft, term)?.status;
  const undecided = computed(() => [...terms.value].filter((term) => (statusOf(term) ?? 'later') === 'later'));
  const only = computed(() => (terms.value.size === 1 ? [...terms.value][0] : undefined));
  const edge = computed(() =>
    pickedEdge.value?.every((term) => graph.nodeOf.has(term)) ? pickedEdge.value : undefined,
  );
  const matches = computed(() => {
    const wanted = fold(query.value.trim());
    const found = graph.nodes.map(({ term }) => term).filter((term) => fold(term).includes(wanted));
    return found.sort((a, b) => Number(fold(b) === wanted) - Number(fold(a) === wanted));
  });

  /** The terms that stand out while the rest fade, if any do. */
  const lit = computed((): ReadonlySet<string> | undefined => {
    const around = (term: string) => new Set([term, ...(graph.links.get(term)?.keys() ?? [])]);
    if (hovered.value !== undefined) return around(hovered.value);
    if (edge.value) return new Set(edge.value);
    if (only.value !== undefined) return around(only.value);
    if (terms.value.size > 0) return terms.value;
    return query.value.trim() ? new Set(matches.value) : undefined;
  });

  function select(wanted: string[]) {
    picked.value = wanted;
    pickedEdge.value = undefined;
    current.value = wanted.at(-1);
  }

  function toggle(term: string) {
    select(terms.value.has(term) ? picked.value.filter((other) => other !== term) : [...picked.value, term]);
    current.value = term;
  }

  function search(text: string) {
    query.value = text;
    select([]);
  }

  function selectEdge(a: string, b: string) {
    pickedEdge.value = [a, b];
  }

  /** Moves through the terms that match the search, and stops at either end. */
  function step(by: number, extend = false) {
    const next = matches.value.indexOf(current.value ?? '') + by;
    const term = matches.value.at(Math.max(0, Math.min(next, matches.value.length - 1)));
    if (term !== undefined) select(extend ? [...picked.value, term] : [term]);
  }

  function selectCommunity() {
    const communities = new Set([...terms.value].map((term) => graph.nodeOf.get(term)?.community));
    select(graph.nodes.filter(({ community }) => communities.has(community)).map(({ term }) => term));
  }

  async function expand() {
    const term = only.value;
    const added = term === undefined ? undefined : await graph.expand(term);
    if (term !== undefined && added?.length) select([...added, term]);
  }

  function mark(chosen: string[], status: Status) {
    const rows = chosen.map((term) => ({ term, spellings: graph.nodeOf.get(term)?.spellings }));
    return lexicon.decide(decisionsOn(lexicon.draft, rows, status));
  }

  /** A decision on many terms leaves those alone that already have one, and accepting never unmakes a seed. */
  async function decide(status: Status) {
    if (edge.value) return;
    if (only.value !== undefined) {
      if (!satisfies(statusOf(only.value), status)) await mark([only.value], status);
      return;
    }
    const open = undecided.value;
    if (open.length === 0) return;
    await mark(open, status);
    notify(`${status === 'accepted' ? 'Accepted' : 'Rejected'} ${counted(open.length, 'term')}.`);
  }

  return {
    query,
    hovered,
    current,
    terms,
    undecided,
    only,
    edge,
    matches,
    lit,
    select,
    toggle,
    search,
    selectEdge,
    step,
    selectCommunity,
    expand,
    decide,
  };
});
