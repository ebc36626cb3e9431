<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import type { Keyphrase, StudyDocument } from '#shared/ratings/study';
import type { Words } from './english';

const { document, marks } = defineProps<{ document: StudyDocument; marks: Keyphrase['marks']; words: Words }>();
const pane = useTemplateRef<HTMLElement>('pane');

const pieces = computed(() => {
  const marked: { before: string; match: string }[] = [];
  let reached = 0;
  for (const [start, end] of [...marks].sort((a, b) => a[0] - b[0])) {
    if (start < reached) continue;
    marked.push({ before: document.text.slice(reached, start), match: document.text.slice(start, end) });
    reached = end;
  }
  return { marked, rest: document.text.slice(reached) };
});

watchPostEffect(() => {
  const first = pieces.value.marked.length > 0 ? pane.value?.querySelector('mark') : undefined;
  pane.value?.scrollTo({ top: first ? first.offsetTop - pane.value.clientHeight / 2 : 0 });
});
</script>

<template>
  <article ref="pane" tabindex="0" :aria-label="words.document">
    <h3 v-if="document.title" dir="auto">{{ document.title }}</h3>
    <p v-if="marks.length === 0" class="muted small">{{ words.notInText }}</p>
    <p class="text" dir="auto">
      <template v-for="({ before, match }, index) in pieces.marked" :key="index"
        >{{ before }}<mark>{{ match }}</mark></template
      >{{ pieces.rest }}
    </p>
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

mark {
  font-weight: 600;
}
</style>
