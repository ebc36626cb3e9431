import { useLocalStorage } from '@vueuse/core';
import { group } from 'd3-array';
import { defineStore } from 'pinia';
import { computed } from 'vue';
import { entryFor } from '#shared/lexicon/editing/fold';
import { STATUSES } from '../curation/statuses';
import { useLexicon } from '../curation/store';
import { useGraph, type GraphNode } from './store';

export const COLOURINGS = { community: 'Community', status: 'Status', category: 'Category' };

export interface LegendEntry {
  label: string;
  /** Any CSS colour. */
  color: string;
  terms: string[];
}

const NEUTRAL = 'light-dark(#8d93a1, #7d8494)';
const PALETTE = [
  ...['light-dark(#3f6fd8, #7aa5ff)', 'light-dark(#dd7a12, #f5a754)', 'light-dark(#16936b, #4fcfa3)'],
  ...['light-dark(#cf4a86, #f38ab8)', 'light-dark(#8658d0, #b898f5)', 'light-dark(#1798b5, #5ccbe4)'],
  ...['light-dark(#a08c0a, #d9c84a)', 'light-dark(#d4483b, #f58275)', 'light-dark(#5f9a26, #9bd160)'],
  'light-dark(#96633e, #c9a07e)',
];
/** A community is named after this many of its most prominent terms. */
const NAMING_TERMS = 2;

/** The colour of each node, and the legend that explains it. */
export const useColouring = defineStore('graph colouring', () => {
  const graph = useGraph();
  const lexicon = useLexicon();
  const by = useLocalStorage<keyof typeof COLOURINGS>('graph colouring', 'community');

  const statusOf = (term: string) => entryFor(lexicon.saved, term)?.status;

  function divide<Key>(
    keyOf: (node: GraphNode) => Key,
    describe: (key: Key, terms: string[]) => Omit<LegendEntry, 'terms'>,
    nodes = graph.nodes,
  ) {
    return [...group(nodes, keyOf)].map(([key, members]): LegendEntry => {
      const terms = members.map(({ term }) => term);
      return { ...describe(key, terms), terms };
    });
  }

  const legends = {
    community: () => {
      const sizes = group(graph.nodes, ({ community }) => community);
      const isNamed = (community: number) => community < PALETTE.length && sizes.get(community)?.length !== 1;
      return divide(
        ({ community }) => (isNamed(community) ? community : undefined),
        (community, terms) =>
          community === undefined
            ? { label: 'Other', color: NEUTRAL }
            : { label: terms.slice(0, NAMING_TERMS).join(' · '), color: PALETTE[community] },
        graph.nodes.toSorted((a, b) => a.community - b.community),
      );
    },
    status: () =>
      divide(
        ({ term }) => statusOf(term),
        (status) => (status ? STATUSES[status] : { label: 'Suggested', color: NEUTRAL }),
      ),
    category: () =>
      divide(
        ({ term }) => lexicon.categoryOf(term),
        (category) => ({ label: category?.name ?? 'No category', color: category?.color ?? NEUTRAL }),
      ),
  };

  const legend = computed(() => legends[by.value]());
  const colors = computed(
    () => new Map(legend.value.flatMap(({ color, terms }) => terms.map((term) => [term, color]))),
  );
  const colorOf = (term: string) => colors.value.get(term) ?? NEUTRAL;

  return { by, legend, colorOf, statusOf };
});
