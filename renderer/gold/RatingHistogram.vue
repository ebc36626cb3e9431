<script setup lang="ts">
import { computed } from 'vue';

/** How many ratings round to 0, to 1, and so on. */
const { counts } = defineProps<{ counts: number[] }>();
const most = computed(() => Math.max(1, ...counts));
const label = computed(() => counts.map((count, rating) => `${rating}: ${count}`).join(', '));
</script>

<template>
  <div class="histogram" role="img" :aria-label="`Times each rating was given. ${label}`">
    <div v-for="(count, rating) in counts" :key="rating" class="muted number">
      {{ count || '' }}
      <div class="bar" :style="{ height: `${(22 * count) / most}px` }" />
    </div>
  </div>
</template>

<style scoped>
.histogram {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  align-items: end;
  height: 38px;
  border-bottom: 1px solid var(--border-strong);
  font-size: 10px;
  text-align: center;
}

.bar {
  margin-inline: 2px;
  border-radius: 2px 2px 0 0;
  background: var(--accent);
}
</style>
