<script setup lang="ts">
import CategoryDot from './CategoryDot.vue';

defineProps<{ names: readonly string[] }>();
</script>

<template>
  <span class="row names" :title="names.join(', ')">
    <CategoryDot v-for="name in names" :key="name" :name />
    <span class="truncate" dir="auto">{{ names.join(', ') }}</span>
  </span>
</template>

<style scoped>
.names {
  gap: var(--space-1);
  min-width: 0;
}
</style>
