<script setup lang="ts">
import { SearchX, Trash2 } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import type { MatchReport, Tally } from '#shared/lexicon/matching/report';
import { REMEDIES, SILENCES, type Silence } from '#shared/lexicon/matching/silences';
import { useEntries } from '../../curation/entries-store';
import AppButton from '../../ui/AppButton.vue';
import { formatCount } from '../../ui/counts';
import EmptyState from '../../ui/EmptyState.vue';
import ListAndDetails from '../../ui/ListAndDetails.vue';
import ListRow from '../../ui/ListRow.vue';
import ListSearch from '../../ui/ListSearch.vue';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import { useRowKeys } from '../../ui/use-row-keys';
import VirtualList from '../../ui/VirtualList.vue';
import CategoryDot from '../entries/CategoryDot.vue';
import type { Applied } from './applied';
import DocumentMatches from './DocumentMatches.vue';
import MatchSample from './MatchSample.vue';

const LABELS = { categories: 'Categories', terms: 'Terms', silent: 'No match' };
type List = keyof typeof LABELS;
type Row = Tally & { label: string; category?: string; silence?: Silence };

const { applied, report } = defineProps<{ applied: Applied; report: MatchReport }>();
const entries = useEntries();
const shown = ref<List>('categories');
const search = ref('');

const lists = computed((): Record<List, Row[]> => {
  const terms = report.terms.map(({ term, hits, documents, silence }) => ({ label: term, hits, documents, silence }));
  const categories = report.categories.map(({ name, ...tally }) => ({
    ...tally,
    label: name || 'No category',
    category: name,
  }));
  return {
    categories: [
      { ...report.matched, label: 'Whole lexicon' },
      ...(categories.some(({ category }) => category) ? categories : []),
    ],
    terms: terms.filter(({ silence }) => !silence),
    silent: terms.filter(({ silence }) => silence),
  };
});
const segments = computed(() =>
  (Object.keys(LABELS) as List[]).map((id) => ({
    id,
    label: LABELS[id],
    count: id === 'categories' ? undefined : lists.value[id].length,
  })),
);
const rows = computed(() => {
  const wanted = search.value.trim().toLowerCase();
  return lists.value[shown.value].filter(({ label }) => label.toLowerCase().includes(wanted));
});
const { current, cursor, choose } = useRowKeys('row', rows, ({ label, category }) => `${label} ${category}`);

function edit(term: string) {
  entries.view = 'table';
  entries.reveal(term);
}
</script>

<template>
  <ListAndDetails list="Hits" details="Matches">
    <template #tools>
      <SegmentedControl v-model="shown" label="Hits by" :segments />
      <ListSearch v-model="search" label="Find in this list" />
    </template>
    <template #list>
      <div v-if="shown !== 'silent'" class="row head muted small" aria-hidden="true">
        <span class="count">Hits</span><span class="count">Documents</span>
      </div>
      <VirtualList
        v-if="rows.length > 0"
        :key="shown"
        v-slot="{ item, index }"
        role="list"
        :aria-label="LABELS[shown]"
        :items="rows"
        :row-height="32"
        :active="cursor"
      >
        <ListRow :current="index === cursor" @choose="choose(item)">
          <CategoryDot v-if="item.category !== undefined" :name="item.category" />
          <span class="grow truncate"
            ><bdi>{{ item.label }}</bdi></span
          >
          <span v-if="item.silence" class="muted small">{{ SILENCES[item.silence] }}</span>
          <template v-else>
            <span class="bar"><span :style="{ width: `${(100 * item.hits) / (lists[shown][0].hits || 1)}%` }" /></span>
            <span class="count number">{{ formatCount(item.hits) }}</span>
            <span class="count number muted">{{ formatCount(item.documents) }}</span>
          </template>
        </ListRow>
      </VirtualList>
    </template>

    <EmptyState v-if="!current" :icon="SearchX" title="Nothing to list">
      {{
        search
          ? 'Search for less.'
          : shown === 'silent'
            ? 'Every term matches somewhere.'
            : 'No term matches in this corpus.'
      }}
    </EmptyState>
    <EmptyState v-else-if="current.silence" :icon="SearchX" :title="`“${current.label}” never matches`">
      {{ SILENCES[current.silence] }}. {{ REMEDIES[current.silence] }}
      <template #actions>
        <AppButton @click="edit(current.label)">Edit the term</AppButton>
        <AppButton :icon="Trash2" @click="entries.remove([current.label])">Delete</AppButton>
      </template>
    </EmptyState>
    <MatchSample
      v-else-if="shown === 'terms'"
      :key="current.label"
      :applied
      :term="current.label"
      @edit="edit(current.label)"
    />
    <DocumentMatches
      v-else
      :key="`category ${current.category}`"
      :applied
      :title="current.label"
      :category="current.category"
    />
  </ListAndDetails>
</template>

<style scoped>
.head {
  justify-content: end;
  overflow: hidden;
  padding-inline: var(--space-4);
}

.head,
[role='list'] {
  scrollbar-gutter: stable;
}

.count {
  flex: none;
  width: 66px;
  text-align: end;
}

.bar {
  display: flex;
  width: 14%;
  height: 6px;
}

@media (width < 1100px) {
  .bar {
    display: none;
  }
}

.bar span {
  border-radius: 3px;
  background: var(--accent);
  opacity: 0.6;
}
</style>
