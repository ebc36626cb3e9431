<script setup lang="ts">
import { CircleAlert, TriangleAlert } from 'lucide-vue-next';

const { tone = 'error' } = defineProps<{ tone?: 'error' | 'warning' }>();
</script>

<template>
  <div :class="['notice', tone]" :role="tone === 'error' ? 'alert' : 'status'">
    <component :is="tone === 'error' ? CircleAlert : TriangleAlert" aria-hidden="true" />
    <div class="grow"><slot /></div>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  overflow-wrap: anywhere;
}

.error {
  background: var(--danger-soft);
  color: var(--danger);
}

.warning {
  background: var(--warning-soft);
  color: var(--warning);
}
</style>
