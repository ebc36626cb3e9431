<script setup lang="ts">
import { computed, ref } from 'vue';
import { MOST_LINES, plotOptions } from '#shared/report/plot-options';
import type { Plot } from '#shared/report/report';
import PlotFigure from '../ui/PlotFigure.vue';
import { plotExports } from '../ui/plots';
import ReportSection from '../frame/ReportSection.vue';

const { plot } = defineProps<{ plot: Plot }>();
const highlighted = ref(plot.kind === 'lines' && plot.highlighted ? [...plot.highlighted] : undefined);
const series = computed(() => (plot.kind === 'lines' ? new Set(plot.points.map((point) => point.series)) : []));
const options = computed(() => plotOptions(plot.kind === 'lines' ? { ...plot, highlighted: highlighted.value } : plot));
</script>

<template>
  <ReportSection :title="plot.title" :label="`Plot: ${plot.title}`" :files="plotExports('Plot', plot.title, options)">
    <PlotFigure :options :label="plot.title" />
    <div v-if="highlighted" class="row small series" role="group" aria-label="Lines to highlight">
      <span class="muted">Highlight up to {{ MOST_LINES }}:</span>
      <label v-for="name in series" :key="name" class="row">
        <input
          v-model="highlighted"
          type="checkbox"
          :value="name"
          :disabled="highlighted.length >= MOST_LINES && !highlighted.includes(name)"
        />
        <bdi>{{ name }}</bdi>
      </label>
    </div>
  </ReportSection>
</template>

<style scoped>
.series {
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-3);
}

label {
  gap: var(--space-1);
}
</style>
