<script setup lang="ts">
import { formatCount } from '../../ui/counts';

const MOST_SHOWN = 300;

/** How a typed list was cut into items. */
defineProps<{ label: string; items: string[] }>();
</script>

<template>
  <ul v-if="items.length > 0" class="small" tabindex="0" :aria-label="label">
    <li v-for="item in items.slice(0, MOST_SHOWN)" :key="item">
      <bdi>{{ item }}</bdi>
    </li>
    <li v-if="items.length > MOST_SHOWN" class="muted">and {{ formatCount(items.length - MOST_SHOWN) }} more</li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  max-height: 72px;
  overflow-y: auto;
}

li {
  padding: 0 var(--space-2);
  border: 1px solid var(--border);
  border-radius: var(--radius);
  overflow-wrap: anywhere;
}
</style>
