<script setup lang="ts">
import { computed } from 'vue';
import type { Treatment } from '#shared/ratings/analysis/aggregate';
import { CONCERNS, type Results } from '#shared/ratings/gold/results';
import { useGold } from '../../rate/gold-store';
import { useStudies } from '../../rate/store';
import { formatCount } from '../../ui/counts';
import AnnotatorTable from '../AnnotatorTable.vue';

const MEANINGS = {
  'best-worst': 'Agreement is the share of pairs that someone orders as the others do. Guessing gives 0.5.',
  categories: 'Agreement is the share of an item’s other annotators who gave the very same answer.',
};

const { results } = defineProps<{ results: Results }>();
const studies = useStudies();
const gold = useGold();

const rows = computed(() =>
  results.annotators.map((each, place) => ({ ...each, place, concerns: each.flag ? [CONCERNS[each.flag]] : [] })),
);
const treat = (place: number, treatment: Treatment) =>
  gold.record({ kind: 'treatment', annotatorId: studies.current?.annotators[place].id ?? '', treatment });
</script>

<template>
  <AnnotatorTable
    title="How each annotator answers"
    :meaning="MEANINGS[results.kind]"
    :rows
    :treatments="results.kind === 'best-worst' ? ['reversed', 'excluded'] : ['excluded']"
    @treat="treat"
  >
    <template #headers>
      <th>Answers</th>
      <th>Agreement</th>
    </template>
    <template #cells="{ row }">
      <td>{{ formatCount(row.answers) }}</td>
      <td>{{ row.agreement?.toFixed(2) ?? '–' }}</td>
    </template>
  </AnnotatorTable>
</template>
