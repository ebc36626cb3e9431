<script setup lang="ts">
import { Scale } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { showCategories } from '#shared/formats/ratings/gold/results-files';
import type { Results } from '#shared/ratings/gold/results';
import { unitOf } from '#shared/ratings/kinds';
import { useGold } from '../../rate/gold-store';
import { useStudies } from '../../rate/store';
import AppButton from '../../ui/AppButton.vue';
import { counted } from '../../ui/counts';
import ListSearch from '../../ui/ListSearch.vue';
import VirtualList from '../../ui/VirtualList.vue';
import { showFigure, showInterval } from '../numbers';
import LabelDialog from './LabelDialog.vue';

const HEADERS = {
  'best-worst': ['Score', '95% interval', 'By counting', 'Weight', 'Showings'],
  categories: ['Result', 'Majority', 'Dawid–Skene', 'Answers'],
};

const { results } = defineProps<{ results: Results }>();
const studies = useStudies();
const gold = useGold();
const query = ref('');
const deciding = ref<number>();
const unit = computed(() => unitOf(results.table));
const isQueue = computed(() => gold.view === 'adjudicate');

const all = computed(() => {
  if (results.kind === 'best-worst') {
    return results.terms.map(({ term, place, score, interval, counting, weight, showings }) => ({
      term,
      place,
      cells: [showFigure(score), showInterval(interval), showFigure(counting), showFigure(weight), String(showings)],
    }));
  }
  return results.terms.map(({ term, place, categories, majority, dawidSkene, probability, answers, adjudication }) => ({
    term,
    place,
    cells: [
      (showCategories(categories) || 'Undecided') + (adjudication ? ' (adjudicated)' : ''),
      showCategories(majority) || (answers > 0 ? 'Tie' : '–'),
      dawidSkene ? `${showCategories(dawidSkene)} (${showFigure(probability)})` : '–',
      String(answers),
    ],
  }));
});
const rows = computed(() => {
  const sought = query.value.trim().toLowerCase();
  const doubted = new Set(Object.values(gold.standing?.doubts ?? {}).flat());
  const isListed = (place: number) => !isQueue.value || doubted.has(studies.current?.items[place].id ?? '');
  return all.value.filter(({ term, place }) => isListed(place) && term.toLowerCase().includes(sought));
});
</script>

<template>
  <div :class="['page', 'column', results.kind]">
    <div class="row">
      <h2 class="grow">
        {{
          isQueue
            ? `${counted(rows.length, unit)} in doubt`
            : `${counted(all.length, unit)}, from ${counted(results.answers, 'answer')}`
        }}
      </h2>
      <ListSearch v-model="query" :label="`Find a ${unit}`" />
    </div>
    <div v-if="rows.length > 0" class="table" role="table" aria-label="Results" :aria-rowcount="rows.length + 1">
      <div class="line head muted small" role="row" aria-rowindex="1">
        <span class="unit" role="columnheader">{{ unit }}</span>
        <span v-for="header in HEADERS[results.kind]" :key="header" role="columnheader">{{ header }}</span>
        <span v-if="results.kind === 'categories'" role="columnheader">Decide</span>
      </div>
      <VirtualList v-slot="{ item, index }" class="body" role="rowgroup" :items="rows" :row-height="34">
        <div class="line" role="row" :aria-rowindex="index + 2">
          <span class="truncate strong" role="rowheader" :title="item.term"
            ><bdi>{{ item.term }}</bdi></span
          >
          <span
            v-for="(cell, column) in item.cells"
            :key="column"
            :class="['truncate', 'number', column > 0 ? 'muted' : 'strong']"
            role="cell"
            :title="cell"
          >
            <bdi>{{ cell }}</bdi>
          </span>
          <span v-if="results.kind === 'categories'" role="cell">
            <AppButton
              variant="quiet"
              :icon="Scale"
              :label="`Adjudicate ${item.term}`"
              @click="deciding = item.place"
            />
          </span>
        </div>
      </VirtualList>
    </div>
    <LabelDialog
      v-if="deciding !== undefined && results.kind === 'categories'"
      :results
      :place="deciding"
      @close="deciding = undefined"
    />
  </div>
</template>

<style scoped>
.page {
  flex: 1;
  gap: var(--space-3);
  width: min(1280px, 100%);
  min-height: 0;
  margin-inline: auto;
  padding: var(--space-4) var(--space-5) 0;
}

h2 {
  font-size: var(--text-xl);
}

.table {
  display: grid;
  flex: 1;
  grid-template: 30px minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}

.head,
.body {
  overflow-y: auto;
  scrollbar-gutter: stable;
}

.line {
  display: grid;
  grid-template-columns: minmax(140px, 3fr) 1fr minmax(100px, 2fr) minmax(72px, 1fr) 1fr minmax(60px, 1fr);
  align-items: center;
  gap: var(--space-3);
  border-bottom: 1px solid var(--border);
}

.categories .line {
  grid-template-columns: minmax(140px, 1fr) repeat(3, minmax(0, 1fr)) 52px 44px;
}

.unit::first-letter {
  text-transform: uppercase;
}

.strong {
  font-weight: 500;
}
</style>
