<script setup lang="ts">
import { computed } from 'vue';
import type { Period } from '#shared/browse/timeline';
import { counted } from '../../ui/counts';

const { periods } = defineProps<{ periods: Period[] }>();

/** A rate, so that a period with more text does not look like one with more use. */
const rate = ({ uses, size }: Period) => uses / (size || 1);
const peak = computed(() => periods.reduce((best, next) => (rate(next) > rate(best) ? next : best)));
const summary = computed(() => (peak.value.uses > 0 ? `Densest in ${peak.value.label}` : 'In no dated document'));
</script>

<template>
  <div class="chart" role="img" :aria-label="`Use over time. ${summary}.`">
    <div class="bars">
      <div
        v-for="period in periods"
        :key="period.label"
        :class="{ dated: period.size > 0 }"
        :title="`${period.label}: ${period.size > 0 ? counted(period.uses, 'use') : 'no documents'}`"
      >
        <div v-if="period.uses > 0" :style="{ height: `${(100 * rate(period)) / rate(peak)}%` }" />
      </div>
    </div>
    <div class="row axis muted small number">
      <span>{{ periods[0].label }}</span>
      <span>{{ summary }}</span>
      <span>{{ periods.at(-1)?.label }}</span>
    </div>
  </div>
</template>

<style scoped>
.chart {
  max-width: 480px;
}

.bars {
  display: flex;
  gap: 2px;
  height: 28px;
}

.bars > div {
  display: grid;
  flex: 1;
  align-items: end;
}

.dated {
  box-shadow: 0 1px var(--border-strong);
}

.dated > div {
  min-height: 2px;
  border-radius: 2px 2px 0 0;
  background: var(--accent);
}

.axis {
  justify-content: space-between;
}
</style>
