<script setup lang="ts">
/** Two panes with these names: a list under its tools, and in the default slot what is chosen in it. */
defineProps<{ list: string; details: string }>();
</script>

<template>
  <div class="panes">
    <section class="list" :aria-label="list">
      <div class="tools"><slot name="tools" /></div>
      <slot name="list" />
    </section>
    <section :aria-label="details"><slot /></section>
  </div>
</template>

<style scoped>
.panes {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / clamp(280px, 35%, 460px) minmax(0, 1fr);
  min-height: 0;
}

section {
  display: flex;
  flex-direction: column;
}

.list {
  border-inline-end: 1px solid var(--border);
}

.tools {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  padding: 10px var(--space-4);
}
</style>
