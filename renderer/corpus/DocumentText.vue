<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import type { MarkedDocument } from '#shared/browse/marked-document';
import { textPiecesOf } from '#shared/browse/text-blocks';
import TextBlocks from './TextBlocks.vue';

/** Keeps the `current` match in view. */
defineProps<{ document: MarkedDocument; current: number }>();

const blocks = useTemplateRef<{ focus: () => void }>('blocks');
onMounted(() => blocks.value?.focus());
</script>

<template>
  <TextBlocks
    ref="blocks"
    v-slot="{ from, to }"
    :text="document.text"
    :place="document.starts.at(current)"
    align="center"
  >
    <template v-for="({ text, match }, place) in textPiecesOf(document, from, to)" :key="place">
      <mark v-if="match !== undefined" :aria-current="match === current">{{ text }}</mark>
      <template v-else>{{ text }}</template>
    </template>
  </TextBlocks>
</template>

<style scoped>
mark[aria-current='true'] {
  outline: 2px solid var(--gold);
  font-weight: 600;
}
</style>
