<script setup lang="ts">
/** The bar at the top of a screen: its name, what the default slot adds to it, and actions at the far end. */
defineProps<{ title: string }>();
</script>

<template>
  <header class="row header">
    <h1>{{ title }}</h1>
    <div class="row grow"><slot /></div>
    <slot name="actions" />
  </header>
</template>

<style scoped>
.header {
  flex: none;
  flex-wrap: wrap;
  min-height: 52px;
  padding: var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--border);
}

/* Its actions go to a second line before this is squeezed. */
.grow {
  flex-basis: auto;
}

h1 {
  font-size: var(--text-lg);
}
</style>
