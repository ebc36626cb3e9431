<script setup lang="ts">
import { CircleDashed, Hourglass, TriangleAlert } from 'lucide-vue-next';
import ListRow from '../ui/ListRow.vue';
import { useShortcuts } from '../ui/shortcuts';
import { useComparisons } from './store';

const comparisons = useComparisons();

/** A finished analysis needs no sign. */
function signOf(analysis: string) {
  if (comparisons.running === analysis) return { icon: Hourglass, label: 'running' };
  const result = comparisons.resultOf(analysis);
  if (!result) return { icon: CircleDashed, label: 'not run' };
  return result.report ? undefined : { icon: TriangleAlert, label: 'could not run' };
}

function move(step: number) {
  const { analyses, shown } = comparisons;
  const place = analyses.findIndex((each) => each === shown) + step;
  if (place >= 0 && place < analyses.length) comparisons.show(analyses[place].id);
}

useShortcuts('Analyses', [
  { keys: ['KeyJ'], label: 'Next analysis', repeats: true, run: () => move(1) },
  { keys: ['KeyK'], label: 'Previous analysis', repeats: true, run: () => move(-1) },
]);
</script>

<template>
  <div class="analyses" role="list" aria-label="Analyses">
    <ListRow
      v-for="{ id, label, sign } in comparisons.analyses.map((each) => ({ ...each, sign: signOf(each.id) }))"
      :key="id"
      :current="id === comparisons.shown?.id"
      @choose="comparisons.show(id)"
    >
      <span class="grow name">{{ label }}</span>
      <span v-if="sign" class="row muted" role="img" :aria-label="sign.label" :title="sign.label">
        <component :is="sign.icon" aria-hidden="true" />
      </span>
    </ListRow>
  </div>
</template>

<style scoped>
.analyses {
  flex: none;
  width: clamp(190px, 14vw, 270px);
  overflow-y: auto;
  padding-block: var(--space-2);
  border-inline-end: 1px solid var(--border);
}

.name {
  padding-block: 7px;
  line-height: 1.3;
}
</style>
