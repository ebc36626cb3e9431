<script setup lang="ts">
/** A titled part of the Corpus screen. Its content can use the classes `box`, `item` and `none`. */
defineProps<{ title: string }>();
</script>

<template>
  <section class="stack" :aria-label="title">
    <div class="row wrap">
      <div class="grow heading">
        <h2>{{ title }}</h2>
        <p class="muted"><slot name="description" /></p>
      </div>
      <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
    </div>
    <slot />
  </section>
</template>

<style scoped>
section {
  gap: var(--space-3);
}

.heading {
  flex-basis: 220px;
}

:slotted(.box) {
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
}

:slotted(.item) {
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
}

:slotted(.none) {
  padding: var(--space-3) var(--space-4);
  border-style: dashed;
}
</style>
