<script setup lang="ts">
import { range } from 'd3-array';
import { ChevronLeft, ChevronRight } from 'lucide-vue-next';
import { computed, ref, shallowRef, useId, watch } from 'vue';
import type { ListedDocument } from '#shared/browse/list-documents';
import { useProjects } from '../projects/store';
import AppButton from '../ui/AppButton.vue';
import ContentVeil from '../ui/ContentVeil.vue';
import { counted, formatCount } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import ListSearch from '../ui/ListSearch.vue';
import VirtualList from '../ui/VirtualList.vue';
import ColumnFilter from './ColumnFilter.vue';
import DocumentRow from './DocumentRow.vue';
import { useCorpus } from './store';
import { useDocumentPages } from './use-document-pages';

/** The corpus as a list with a search. The slot stands in each row in place of its date and length. */
const { titles } = defineProps<{ /** Whether titles are searched too. */ titles?: boolean }>();
const emit = defineEmits<{ open: [listed: ListedDocument] }>();
defineSlots<{ default?(props: { listed: ListedDocument }): unknown }>();
/** The place in the corpus of the document under the cursor. */
const current = defineModel<number>({ default: 0 });

/** Chromium cannot scroll the height of a million rows, so a long list comes in stretches. */
const STRETCH = 50_000;

const projects = useProjects();
const id = useId();
const query = ref('');
const corpus = useCorpus();
const where = shallowRef<{ column: string; value: string }>();
const columns = computed(() => corpus.summary?.columns ?? []);
const { found, error } = useDocumentPages(
  () => query.value,
  () => (where.value && columns.value.includes(where.value.column) ? where.value : undefined),
  titles,
);
const cursor = ref(0);
const active = computed(() => cursor.value % STRETCH);
const first = computed(() => cursor.value - active.value);
const total = computed(() => found.value?.total ?? 0);
const rows = computed(() => range(first.value, Math.min(total.value, first.value + STRETCH)));
const underCursor = computed(() => found.value?.rows.get(cursor.value));

const moveTo = (row: number) => (cursor.value = Math.max(0, Math.min(row, total.value - 1)));
const step = (by: number) => moveTo(cursor.value + by);

watch(found, (list) => moveTo(list?.query || list?.where ? 0 : current.value));
watch(underCursor, (listed) => listed && (current.value = listed.document));
watch(current, (document) => {
  if (document === underCursor.value?.document) return;
  query.value = '';
  where.value = undefined;
  moveTo(document);
});

function open(row: number) {
  moveTo(row);
  if (underCursor.value) emit('open', underCursor.value);
}

defineExpose({ step });
</script>

<template>
  <section class="column" aria-label="Documents">
    <ListSearch v-model="query" label="Search the documents" placeholder="Search for words or a “phrase”" />
    <ColumnFilter v-if="columns.length > 0" v-model="where" :columns />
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
          @click="moveTo(first - STRETCH)"
        />
        <AppButton
          variant="quiet"
          :icon="ChevronRight"
          label="Later documents"
          :disabled="first + STRETCH >= total"
          @click="moveTo(first + STRETCH)"
        />
      </template>
    </div>
    <ContentVeil v-if="found && total > 0" :notice="projects.current?.contentNotice" subject="documents">
      <VirtualList
        :key="`${first} ${found.query} ${found.where?.value}`"
        v-slot="{ item: row, index }"
        :items="rows"
        :row-height="52"
        :active
        role="listbox"
        aria-label="Documents"
        :aria-activedescendant="`${id}-${active}`"
        @keydown.down.prevent="step(1)"
        @keydown.up.prevent="step(-1)"
        @keydown.page-down.prevent="step(10)"
        @keydown.page-up.prevent="step(-10)"
        @keydown.home.prevent="moveTo(first)"
        @keydown.end.prevent="moveTo(first + STRETCH - 1)"
        @keydown.enter.prevent="open(cursor)"
      >
        <DocumentRow
          :id="`${id}-${index}`"
          :listed="found.rows.get(row)"
          :aria-selected="index === active"
          @wanted="found.need(row)"
          @click="open(row)"
          ><template v-if="$slots.default" #default="{ listed }"><slot :listed /></template
        ></DocumentRow>
      </VirtualList>
    </ContentVeil>
  </section>
</template>

<style scoped>
section {
  min-height: 0;
}

input {
  margin: var(--space-3) var(--space-4) 0;
  text-overflow: ellipsis;
}

.count {
  min-height: 34px;
  padding: 0 var(--space-4);
}
</style>
