<script setup lang="ts">
import { computed } from 'vue';
import { unitOf } from '#shared/ratings/kinds';
import type { Packet } from '#shared/ratings/packet';
import ContentVeil from '../ui/ContentVeil.vue';
import ExampleText from '../ui/ExampleText.vue';
import DocumentPane from './DocumentPane.vue';
import type { Words } from './english';

/** What a term is judged by: its examples, or for a keyphrase its document. */
const { packet, place } = defineProps<{ packet: Packet; place: number; words: Words }>();
const item = computed(() => packet.items[place]);
const document = computed(() => packet.documents.find(({ id }) => id === item.value.document?.id));
</script>

<template>
  <ContentVeil
    :notice="packet.contentNotice"
    :subject="`${packet.assignmentId}/${document?.id ?? place}`"
    :words="words.veil"
    keyed
  >
    <DocumentPane
      v-if="document && item.document"
      class="context"
      :document
      :phrase="unitOf(packet) === 'document' ? undefined : item.term"
      :marks="item.document.marks"
      :words
    />
    <ul v-else :key="place" class="context" tabindex="0" :aria-label="words.examples">
      <li v-for="(example, index) in item.examples" :key="index"><ExampleText :example /></li>
      <li v-if="item.examples.length === 0" class="muted">{{ words.noExamples }}</li>
    </ul>
  </ContentVeil>
</template>

<style scoped>
.context {
  flex: 1 0 120px;
  min-height: 0;
  overflow-y: auto;
  padding: var(--space-1) clamp(var(--space-3), 3vw, var(--space-5));
  border-radius: var(--radius-lg);
  background: var(--surface-sunken);
  font-size: 0.9375rem;
}

li {
  padding: var(--space-3) 0;
}

li + li {
  border-top: 1px solid var(--border);
}
</style>
