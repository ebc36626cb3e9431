<script setup lang="ts">
import { range } from 'd3-array';
import { ChevronLeft, ChevronRight } from 'lucide-vue-next';
import { computed, ref, shallowRef, useId, watch } from 'vue';
import type { ListedDocument } from '#shared/corpus/list-documents';
import { useProjects } from '../projects/store';
import AppButton from '../ui/AppButton.vue';
import ContentVeil from '../ui/ContentVeil.vue';
import { counted, formatCount } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import ListSearch from '../ui/ListSearch.vue';
import VirtualList from '../ui/VirtualList.vue';
import DocumentRow from './DocumentRow.vue';
import DocumentViewer from './DocumentViewer.vue';
import { useDocumentPages } from './use-document-pages';

/** Chromium cannot scroll the height of a million rows, so a long list comes in stretches. */
const STRETCH = 50_000;

const [projects, id] = [useProjects(), useId()];
const query = ref('');
const { found, error } = useDocumentPages(() => query.value);
const [first, active] = [ref(0), ref(0)];
const opened = shallowRef<ListedDocument>();
const total = computed(() => found.value?.total ?? 0);
const rows = computed(() => range(first.value, Math.min(total.value, first.value + STRETCH)));

watch(found, () => (first.value = active.value = 0));
watch(first, () => (active.value = 0));

const moveTo = (index: number) => (active.value = Math.max(0, Math.min(index, rows.value.length - 1)));

function open(index: number) {
  opened.value = found.value?.rows.get(first.value + moveTo(index));
}
</script>

<template>
  <section aria-label="Documents">
    <ListSearch v-model="query" label="Search the documents" placeholder="Search for words or a “phrase”" />
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
    <div v-else class="row count muted small">
      <span v-if="!found" class="grow">The documents are listed once the index is built.</span>
      <span v-else class="grow number" role="status">
        {{ total > 0 ? counted(total, 'document') : 'No document holds all of these whole words.' }}
      </span>
      <template v-if="total > STRETCH">
        <span class="number">{{ formatCount(first + 1) }}–{{ formatCount(first + rows.length) }}</span>
        <AppButton
          variant="quiet"
          :icon="ChevronLeft"
          label="Earlier documents"
          :disabled="first === 0"
          @click="first -= STRETCH"
        />
        <AppButton
          variant="quiet"
          :icon="ChevronRight"
          label="Later documents"
          :disabled="first + STRETCH >= total"
          @click="first += STRETCH"
        />
      </template>
    </div>
    <ContentVeil v-if="found && total > 0" :notice="projects.current?.contentNotice" subject="documents">
      <VirtualList
        :key="`${first} ${found.query}`"
        v-slot="{ item: row, index }"
        :items="rows"
        :row-height="52"
        :active
        role="listbox"
        aria-label="Documents"
        :aria-activedescendant="`${id}-${active}`"
        @keydown.down.prevent="moveTo(active + 1)"
        @keydown.up.prevent="moveTo(active - 1)"
        @keydown.page-down.prevent="moveTo(active + 10)"
        @keydown.page-up.prevent="moveTo(active - 10)"
        @keydown.home.prevent="moveTo(0)"
        @keydown.end.prevent="moveTo(Infinity)"
        @keydown.enter.prevent="open(active)"
      >
        <DocumentRow
          :id="`${id}-${index}`"
          :listed="found.rows.get(row)"
          :aria-selected="index === active"
          @wanted="found.need(row)"
          @click="open(index)"
        />
      </VirtualList>
    </ContentVeil>
    <DocumentViewer
      v-if="opened"
      :document="opened.document"
      :term="opened.excerpt.match || undefined"
      @close="opened = undefined"
    />
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  min-height: 0;
  border-inline-start: 1px solid var(--border);
}

input {
  margin: var(--space-3) var(--space-4) 0;
}

.count {
  min-height: 34px;
  padding: 0 var(--space-4);
}
</style>
