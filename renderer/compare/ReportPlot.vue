<script setup lang="ts">
import { computed, ref } from 'vue';
import { MOST_LINES, plotOptions } from '#shared/report/plot-options';
import type { Plot } from '#shared/report/report';
import PlotFigure from '../ui/PlotFigure.vue';
import { plotExports } from '../ui/plots';
import SeriesChoice from '../ui/SeriesChoice.vue';
import ReportSection from '../frame/ReportSection.vue';

const { plot } = defineProps<{ plot: Plot }>();
const highlighted = ref(plot.kind === 'lines' && plot.highlighted ? [...plot.highlighted] : undefined);
const series = computed(() => (plot.kind === 'lines' ? new Set(plot.points.map((point) => point.series)) : []));
const options = computed(() => plotOptions(plot.kind === 'lines' ? { ...plot, highlighted: highlighted.value } : plot));
</script>

<template>
  <ReportSection :title="plot.title" :label="`Plot: ${plot.title}`" :files="plotExports('Plot', plot.title, options)">
    <PlotFigure :options :label="plot.title" />
    <SeriesChoice
      v-if="highlighted"
      v-model="highlighted"
      label="Lines to highlight"
      :names="series"
      :most="MOST_LINES"
    >
      <span class="muted">Highlight up to {{ MOST_LINES }}:</span>
    </SeriesChoice>
  </ReportSection>
</template>
