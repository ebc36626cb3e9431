<script setup lang="ts">
import { computed, ref } from 'vue';
import { showCategories } from '#shared/formats/ratings/gold/results-files';
import type { Results } from '#shared/ratings/gold/results';
import { unitOf } from '#shared/ratings/kinds';
import { useGold } from '../../rate/gold-store';
import { useStudies } from '../../rate/store';
import { counted } from '../../ui/counts';
import ItemTable from '../ItemTable.vue';
import { showFigure, showInterval } from '../numbers';
import LabelDialog from './LabelDialog.vue';

const LAYOUTS = {
  'best-worst': {
    headers: ['Score', '95% interval', 'By counting', 'Weight', 'Showings'],
    columns: 'minmax(140px, 3fr) 1fr minmax(100px, 2fr) minmax(72px, 1fr) 1fr minmax(60px, 1fr)',
  },
  categories: {
    headers: ['Result', 'Majority', 'Dawid–Skene', 'Answers'],
    columns: 'minmax(140px, 1fr) repeat(3, minmax(0, 1fr)) 52px 44px',
    onDecide: (place: number) => (deciding.value = place),
  },
};

const { results } = defineProps<{ results: Results }>();
const studies = useStudies();
const gold = useGold();
const deciding = ref<number>();
const unit = computed(() => unitOf(results.table));
const isQueue = computed(() => gold.view === 'adjudicate');

const all = computed(() => {
  if (results.kind === 'best-worst') {
    return results.terms.map(({ term, place, score, interval, counting, weight, showings }) => ({
      term,
      place,
      cells: [showFigure(score), showInterval(interval), showFigure(counting), showFigure(weight), String(showings)],
    }));
  }
  return results.terms.map(({ term, place, categories, majority, dawidSkene, probability, answers, adjudication }) => ({
    term,
    place,
    cells: [
      (showCategories(categories) || 'Undecided') + (adjudication ? ' (adjudicated)' : ''),
      showCategories(majority) || (answers > 0 ? 'Tie' : '–'),
      dawidSkene ? `${showCategories(dawidSkene)} (${showFigure(probability)})` : '–',
      String(answers),
    ],
  }));
});
const rows = computed(() => {
  const doubted = new Set(Object.values(gold.standing?.doubts ?? {}).flat());
  const isListed = (place: number) => !isQueue.value || doubted.has(studies.current?.items[place].id ?? '');
  return all.value.filter(({ place }) => isListed(place));
});
</script>

<template>
  <ItemTable label="Results" :unit :rows v-bind="LAYOUTS[results.kind]">
    <template #headline>
      <h2 v-if="isQueue">{{ counted(rows.length, unit) }} in doubt</h2>
      <h2 v-else>{{ counted(all.length, unit) }}, from {{ counted(results.answers, 'answer') }}</h2>
    </template>
    <template #cells="{ row }">
      <span
        v-for="(cell, column) in row.cells"
        :key="column"
        :class="['truncate', 'number', column > 0 ? 'muted' : 'strong']"
        role="cell"
        :title="cell"
      >
        <bdi>{{ cell }}</bdi>
      </span>
    </template>
  </ItemTable>
  <LabelDialog
    v-if="deciding !== undefined && results.kind === 'categories'"
    :results
    :place="deciding"
    @close="deciding = undefined"
  />
</template>
