<script setup lang="ts">
import { excerptPieces, type Excerpt } from '#shared/browse/excerpt';

defineProps<{ example: Excerpt }>();
</script>

<template>
  <!-- One run of text with an inline mark, so that right-to-left order and letter joining stay as written. -->
  <p dir="auto">
    <template v-for="({ text, mark }, i) in excerptPieces(example)" :key="i">
      <mark v-if="mark" :class="mark">{{ text }}</mark>
      <template v-else>{{ text }}</template>
    </template>
  </p>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}

mark {
  box-shadow: 0 0 0 1.5px var(--mark);
}

.match {
  font-weight: 600;
}
</style>
