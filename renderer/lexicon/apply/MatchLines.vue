<script setup lang="ts" generic="Row">
import { FileText } from 'lucide-vue-next';
import { shallowRef } from 'vue';
import type { Hit } from '#shared/browse/concordance';
import { excerpt } from '#shared/browse/excerpt';
import type { MatchEntry } from '#shared/matcher/match-entry';
import DocumentViewer from '../../corpus/DocumentViewer.vue';
import { useProjects } from '../../projects/store';
import AppButton from '../../ui/AppButton.vue';
import ContentVeil from '../../ui/ContentVeil.vue';
import ExampleText from '../../ui/ExampleText.vue';

/** Characters on either side of a match. */
const REACH = 120;

/** Matches in context under a heading, each with its document one click away. */
defineProps<{
  title: string;
  label: string;
  rows: Row[];
  lineOf: (row: Row) => Hit;
  entries: MatchEntry[];
  term?: string;
}>();
defineSlots<{
  summary(): unknown;
  actions(): unknown;
  before(props: { row: Row }): unknown;
  default(props: { row: Row }): unknown;
}>();
const projects = useProjects();
const opened = shallowRef<Hit>();
</script>

<template>
  <header class="row">
    <div class="grow">
      <h2 class="truncate">
        <bdi>{{ title }}</bdi>
      </h2>
      <p class="number" role="status"><slot name="summary" /></p>
    </div>
    <slot name="actions" />
  </header>
  <ContentVeil :notice="projects.current?.contentNotice" :subject="title" keyed>
    <ul tabindex="0" :aria-label="label">
      <li v-for="row in rows" :key="`${lineOf(row).document} ${lineOf(row).start}`">
        <slot name="before" :row />
        <div class="grow field">
          <ExampleText :example="excerpt(lineOf(row), REACH)" />
          <slot :row />
        </div>
        <AppButton variant="quiet" :icon="FileText" :label="`Open ${lineOf(row).id}`" @click="opened = lineOf(row)" />
      </li>
    </ul>
  </ContentVeil>
  <DocumentViewer
    v-if="opened"
    :document="opened.document"
    :start="opened.start"
    :term
    :entries
    @close="opened = undefined"
  />
</template>

<style scoped>
header {
  padding: 10px var(--space-4) 10px var(--space-5);
  border-bottom: 1px solid var(--border);
}

h2 {
  font-size: var(--text-lg);
}

header p {
  min-height: 1lh;
}

ul {
  flex: 1;
  overflow-y: auto;
  padding-inline: var(--space-5) var(--space-4);
}

li {
  display: flex;
  align-items: start;
  gap: var(--space-3);
  padding-block: var(--space-2);
  border-bottom: 1px solid var(--border);
}

.field {
  grid-template-columns: minmax(0, 1fr);
}
</style>
