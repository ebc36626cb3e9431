<script setup lang="ts">
import { computed } from 'vue';
import type { FeatureAblation } from '#shared/keyphrases/dbn-ablation';
import { counted } from '../ui/counts';
import FigureTable from './FigureTable.vue';

const { ablation } = defineProps<{ ablation: FeatureAblation & { goldSet: string } }>();
const rows = computed(() =>
  [
    { label: 'None', accuracy: ablation.accuracy, difference: 0 },
    ...ablation.features.toSorted((a, b) => b.difference - a.difference),
  ].map(({ label, accuracy, difference }): [string, ...number[]] => [label, accuracy, difference]),
);
</script>

<template>
  <FigureTable title="Feature ablation" :header="['Feature left out', 'Accuracy', 'Accuracy lost']" :rows :digits="3">
    Ten folds over {{ counted(ablation.documents, 'document') }} of “{{ ablation.goldSet }}”. Chance is 0.5.
  </FigureTable>
</template>
