<script setup lang="ts">
import ExportMenu, { type FileExport } from './ExportMenu.vue';

/** A table or plot under its title, with the files that it can be saved as. */
defineProps<{ title: string; files: FileExport[]; label?: string }>();
</script>

<template>
  <section class="stack" :aria-label="label ?? title">
    <div class="row">
      <h3 class="grow">{{ title }}</h3>
      <ExportMenu :groups="[files]" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
section {
  align-content: start;
  gap: var(--space-2);
}
</style>
