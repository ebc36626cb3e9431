<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import { literalPattern } from '#shared/ratings/literal-pattern';
import type { StudyKeyphrase, StudyDocument } from '#shared/ratings/study';
import type { Words } from './english';
import MarkedSpans from './MarkedSpans.vue';

/** `marks` are the phrase's places in the text. They leave out the title, in which it is sought as it is spelled. */
const { document, phrase, marks } = defineProps<{
  document: StudyDocument;
  /** Absent where the document itself is judged. */
  phrase?: string;
  marks: StudyKeyphrase['marks'];
  words: Words;
}>();
const pane = useTemplateRef<HTMLElement>('pane');

const titleMarks = computed((): StudyKeyphrase['marks'] => {
  if (phrase === undefined) return [];
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${literalPattern(phrase)}(?![\\p{L}\\p{N}])`, 'giu');
  return Array.from(document.title.matchAll(pattern), ({ index, 0: found }) => [index, index + found.length]);
});
const isMarked = computed(() => titleMarks.value.length + marks.length > 0);

watchPostEffect(() => {
  const first = titleMarks.value.length === 0 && marks.length > 0 ? pane.value?.querySelector('mark') : undefined;
  pane.value?.scrollTo({ top: first ? first.offsetTop - pane.value.clientHeight / 2 : 0 });
});
</script>

<template>
  <article ref="pane" tabindex="0" :aria-label="words.document">
    <h3 v-if="document.title" dir="auto"><MarkedSpans :text="document.title" :marks="titleMarks" /></h3>
    <p v-if="phrase !== undefined && !isMarked" class="muted small">{{ words.notInText }}</p>
    <p class="text" dir="auto"><MarkedSpans :text="document.text" :marks /></p>
  </article>
</template>

<style scoped>
article {
  position: relative;
  overflow-wrap: anywhere;
}

article > * {
  margin-block: var(--space-3);
}

.text {
  line-height: 1.75;
  white-space: pre-line;
}
</style>
