<script setup lang="ts">
import type { Excerpt } from '#shared/browse/excerpt';

defineProps<{ example: Excerpt }>();
</script>

<template>
  <!-- One run of text with an inline mark, so that right-to-left order and letter joining stay as written. -->
  <p dir="auto">
    {{ example.before }}<mark>{{ example.match }}</mark
    >{{ example.after }}
  </p>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}

mark {
  box-shadow: 0 0 0 1.5px var(--mark);
  font-weight: 600;
}
</style>
