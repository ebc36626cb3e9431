<script setup lang="ts">
import type { ExplainedStatistic } from '#shared/ratings/analysis/statistic';
import { showInterval } from './numbers';

defineProps<{ statistics: ExplainedStatistic[] }>();
</script>

<template>
  <ul aria-label="Statistics">
    <li v-for="statistic in statistics" :key="statistic.label">
      <h3 class="small">{{ statistic.label }}</h3>
      <p v-if="statistic.value === null" class="value muted">undefined</p>
      <p v-else class="number">
        <span class="value">{{ statistic.value.toFixed(2) }}</span>
        <span v-if="statistic.interval" class="muted small"> 95%: {{ showInterval(statistic.interval) }}</span>
      </p>
      <div class="small">
        <p v-if="statistic.value === null">{{ statistic.reason }}</p>
        <p class="muted">{{ statistic.meaning }}</p>
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(180px, 1fr));
  gap: var(--space-3);
  margin-bottom: var(--space-2);
}

li {
  display: grid;
  grid-row: span 3;
  grid-template-rows: subgrid;
  gap: 0;
  padding: var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
}

.value {
  margin-inline-end: var(--space-1);
  font-size: var(--text-xl);
  font-weight: 600;
}
</style>
