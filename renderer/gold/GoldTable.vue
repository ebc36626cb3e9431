<script setup lang="ts">
import { Award } from 'lucide-vue-next';
import { GOLD_THRESHOLD, type RatedTerm } from '#shared/ratings/gold-set';
import { TOP_RATING, type Annotator } from '#shared/ratings/study';
import VirtualList from '../ui/VirtualList.vue';

defineProps<{ annotators: Annotator[]; terms: RatedTerm[] }>();
const share = (rating: number) => `${(rating / TOP_RATING) * 100}%`;
</script>

<template>
  <div
    class="table"
    role="table"
    aria-label="Rated terms"
    :aria-rowcount="terms.length + 1"
    :style="{ '--annotators': annotators.length }"
  >
    <div class="line head muted small" role="row" aria-rowindex="1">
      <span role="columnheader">Term</span>
      <span role="columnheader">Mean</span>
      <span role="columnheader">Gold set</span>
      <span v-for="{ id, name } in annotators" :key="id" class="truncate rating" role="columnheader" :title="name"
        ><bdi>{{ name }}</bdi></span
      >
    </div>
    <VirtualList v-slot="{ item, index }" class="body" role="rowgroup" :items="terms" :row-height="34">
      <div class="line" role="row" :aria-rowindex="index + 2">
        <span class="truncate term" role="rowheader"
          ><bdi>{{ item.term }}</bdi></span
        >
        <span class="row" role="cell">
          <span class="mean number">{{ item.mean?.toFixed(2) ?? '–' }}</span>
          <span class="grow bar" :style="{ '--threshold': share(GOLD_THRESHOLD) }">
            <span :class="{ gold: item.gold }" :style="{ width: share(item.mean ?? 0) }" />
          </span>
        </span>
        <span v-if="item.gold" class="row verdict" role="cell"><Award aria-hidden="true" />Gold</span>
        <span v-else class="muted" role="cell">{{ item.mean === undefined ? 'Not rated' : 'No' }}</span>
        <span v-for="(rating, column) in item.ratings" :key="column" class="muted number rating" role="cell">{{
          rating ?? '–'
        }}</span>
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.table {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) / minmax(calc(490px + var(--annotators) * 56px), 1fr);
  min-height: 0;
  overflow-x: auto;
}

.head,
.body {
  overflow-y: auto;
  scrollbar-gutter: stable;
}

.line {
  display: grid;
  grid-template-columns: minmax(140px, 1fr) minmax(160px, 260px) 90px repeat(var(--annotators), minmax(40px, 84px));
  align-items: center;
  gap: var(--space-4);
  padding-inline-end: var(--space-3);
  border-bottom: 1px solid var(--border);
}

.head {
  height: 30px;
}

.term,
.mean {
  font-weight: 500;
}

.mean {
  width: 40px;
  text-align: end;
}

.rating {
  text-align: end;
}

.verdict {
  gap: var(--space-1);
  color: var(--warning);
  font-weight: 500;
}

.bar {
  position: relative;
  display: flex;
  height: 6px;
  margin-inline-end: var(--space-4);
  border-radius: 3px;
  background: var(--surface-hover);
}

.bar::after {
  position: absolute;
  inset: -3px auto -3px var(--threshold);
  width: 1px;
  background: var(--text-muted);
  content: '';
}

.bar span {
  border-radius: inherit;
  background: var(--border-strong);
}

.bar .gold {
  background: var(--gold);
}
</style>
