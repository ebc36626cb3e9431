<script setup lang="ts">
import { computed } from 'vue';
import type { StudyKeyphrase } from '#shared/ratings/study';

const { text, marks } = defineProps<{ text: string; marks: StudyKeyphrase['marks'] }>();

const pieces = computed(() => {
  const marked: { before: string; match: string }[] = [];
  let reached = 0;
  for (const [start, end] of [...marks].sort((a, b) => a[0] - b[0])) {
    if (start < reached) continue;
    marked.push({ before: text.slice(reached, start), match: text.slice(start, end) });
    reached = end;
  }
  return { marked, rest: text.slice(reached) };
});
</script>

<template>
  <template v-for="({ before, match }, index) in pieces.marked" :key="index"
    >{{ before }}<mark>{{ match }}</mark></template
  >{{ pieces.rest }}
</template>

<style scoped>
mark {
  font-weight: 600;
}
</style>
