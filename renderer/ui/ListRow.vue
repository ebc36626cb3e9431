<script setup lang="ts">
/** A row of a list that can be chosen. */
defineProps<{ current: boolean }>();
defineEmits<{ choose: [event: MouseEvent] }>();
</script>

<template>
  <div class="item" role="listitem">
    <button class="row grow" :aria-current="current" @click="$emit('choose', $event)"><slot /></button>
  </div>
</template>

<style scoped>
.item {
  display: flex;
  margin-inline: var(--space-2);
}

button {
  padding-inline: var(--space-2);
  border-radius: var(--radius);
  text-align: start;
}

button:hover {
  background: var(--surface-hover);
}

button[aria-current='true'] {
  background: var(--accent-soft);
}
</style>
