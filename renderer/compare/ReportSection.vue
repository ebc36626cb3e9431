<script setup lang="ts">
import ExportMenu, { type FileExport } from '../frame/ExportMenu.vue';

/** A table or plot under its title, with the files that it can be saved as. */
defineProps<{ title: string; files: FileExport[]; label?: string }>();
</script>

<template>
  <section :aria-label="label ?? title">
    <div class="row">
      <h3 class="grow">{{ title }}</h3>
      <ExportMenu :groups="[files]" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-2);
}
</style>
