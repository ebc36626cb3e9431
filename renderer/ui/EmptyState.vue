<script setup lang="ts">
import type { Component } from 'vue';

/** Says what to do next; the `actions` slot holds the buttons for it. */
defineProps<{ icon: Component; title: string }>();
</script>

<template>
  <div class="empty column">
    <div class="badge"><component :is="icon" aria-hidden="true" /></div>
    <h2>{{ title }}</h2>
    <p class="muted"><slot /></p>
    <div v-if="$slots.actions" class="row actions"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.empty {
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  padding: var(--space-5);
  text-align: center;
}

.badge {
  display: grid;
  padding: var(--space-3);
  border-radius: 50%;
  background: var(--accent-soft);
  color: var(--accent);
}

.badge .lucide {
  width: 20px;
  height: 20px;
}

h2 {
  font-size: var(--text-lg);
}

p {
  max-width: 46ch;
  text-wrap: balance;
}

.actions {
  flex-wrap: wrap;
  justify-content: center;
  margin-top: var(--space-2);
}
</style>
