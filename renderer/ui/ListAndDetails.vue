<script setup lang="ts">
import SideBySide from './SideBySide.vue';

/** Two panes with these names: a list under its tools, and in the default slot what is chosen in it. */
defineProps<{ list: string; details: string }>();
</script>

<template>
  <SideBySide columns="clamp(300px, 35%, 460px) minmax(0, 1fr)">
    <section :aria-label="list">
      <div class="tools stack"><slot name="tools" /></div>
      <slot name="list" />
    </section>
    <section :aria-label="details"><slot /></section>
  </SideBySide>
</template>

<style scoped>
.tools {
  gap: var(--space-2);
  padding: 10px var(--space-4);
}
</style>
