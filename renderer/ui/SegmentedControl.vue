<script setup lang="ts" generic="Id extends string">
import { formatCount } from './counts';

defineProps<{ label: string; segments: { id: Id; label: string; count?: number }[] }>();
const chosen = defineModel<Id>({ required: true });
</script>

<template>
  <div class="segments" role="group" :aria-label="label">
    <button
      v-for="segment in segments"
      :key="segment.id"
      type="button"
      :aria-pressed="segment.id === chosen"
      @click="chosen = segment.id"
    >
      {{ segment.label }}
      <span v-if="segment.count !== undefined" class="muted number">{{ formatCount(segment.count) }}</span>
    </button>
  </div>
</template>

<style scoped>
.segments {
  display: flex;
  flex-wrap: wrap;
  padding: 2px;
  border-radius: var(--radius);
  background: var(--surface-hover);
}

button {
  flex: 1;
  padding: 3px var(--space-2);
  border-radius: 4px;
  color: var(--text-muted);
  font-weight: 500;
  white-space: nowrap;
}

button[aria-pressed='true'] {
  background: var(--surface-raised);
  box-shadow: 0 0 0 1px var(--border-strong);
  color: var(--text);
}
</style>
