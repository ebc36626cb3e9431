<script setup lang="ts">
/** Panes that fill the rest of a screen, with a line between them. `columns` is a CSS track list. */
defineProps<{ columns: string }>();
</script>

<template>
  <div class="side-by-side" :style="{ gridTemplateColumns: columns }"><slot /></div>
</template>

<style scoped>
.side-by-side {
  display: grid;
  flex: 1;
  grid-template-rows: minmax(0, 1fr);
  min-height: 0;
}

.side-by-side > :deep(*) {
  display: flex;
  flex-direction: column;
}

.side-by-side > :deep(* + *) {
  border-inline-start: 1px solid var(--border);
}
</style>
