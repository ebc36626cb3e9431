<script setup lang="ts">
import { Award, Scale } from 'lucide-vue-next';
import { AVERAGE_NAMES } from '#shared/ratings/analysis/explanations';
import type { GoldSet, GoldTerm } from '#shared/ratings/gold/gold-set';
import { useGold } from '../rate/gold-store';
import AppButton from '../ui/AppButton.vue';
import VirtualList from '../ui/VirtualList.vue';
import { showInterval, showRating } from './numbers';
import ScoreBar from './ScoreBar.vue';

const { set } = defineProps<{ set: GoldSet; terms: GoldTerm[] }>();
const gold = useGold();

/** More would not fit, and cutting them short would hide the low ones. */
const MOST_LISTED = 7;

function ratingsOf({ place }: GoldTerm, most = Infinity): string {
  const { offsets, values } = set.counted;
  const ratings = Array.from(values.slice(offsets[place], offsets[place + 1]).sort(), showRating);
  if (ratings.length <= most) return ratings.reverse().join(' · ');
  const lowest = ratings[0];
  const highest = ratings[ratings.length - 1];
  return `${ratings.length} ratings${lowest === highest ? ', all' : ` from ${lowest} to`} ${highest}`;
}
</script>

<template>
  <div class="table" role="table" aria-label="Rated terms" :aria-rowcount="terms.length + 1">
    <div class="line head muted small" role="row" aria-rowindex="1">
      <span role="columnheader">Term</span>
      <span class="average" role="columnheader">{{ AVERAGE_NAMES[set.rule.average] }}</span>
      <span class="truncate" role="columnheader"
        >95% interval{{ set.rule.average === 'median' ? ' of mean' : '' }}</span
      >
      <span role="columnheader">Gold set</span>
      <span role="columnheader">Ratings</span>
      <span role="columnheader">Decide</span>
    </div>
    <VirtualList v-slot="{ item, index }" class="body" role="rowgroup" :items="terms" :row-height="34">
      <div class="line" role="row" :aria-rowindex="index + 2">
        <span class="truncate strong" role="rowheader" :title="item.term"
          ><bdi>{{ item.term }}</bdi></span
        >
        <span class="row" role="cell">
          <span class="score strong number">{{ item.score?.toFixed(2) ?? '–' }}</span>
          <ScoreBar :term="item" :threshold="set.rule.threshold" />
        </span>
        <span class="truncate muted number" role="cell">{{ showInterval(item.interval) }}</span>
        <span class="row" role="cell">
          <span v-if="item.gold" class="row verdict strong"><Award aria-hidden="true" />Gold</span>
          <span v-else class="muted">{{ item.score === null ? 'Not rated' : 'No' }}</span>
          <span v-if="item.adjudication" class="muted small" :title="item.adjudication.reason">adjudicated</span>
        </span>
        <span class="truncate muted number" role="cell" :title="ratingsOf(item)">{{
          ratingsOf(item, MOST_LISTED)
        }}</span>
        <span role="cell"
          ><AppButton
            variant="quiet"
            :icon="Scale"
            :label="`Adjudicate ${item.term}`"
            @click="gold.adjudicate(item.place)"
        /></span>
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.table {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}

.head,
.body {
  overflow-y: auto;
  scrollbar-gutter: stable;
}

.line {
  display: grid;
  grid-template-columns: minmax(140px, 3fr) minmax(90px, 3fr) minmax(100px, 2fr) 122px minmax(70px, 3fr) 44px;
  align-items: center;
  gap: var(--space-3);
  border-bottom: 1px solid var(--border);
}

.head {
  height: 30px;
}

.average::first-letter {
  text-transform: uppercase;
}

.strong {
  font-weight: 500;
}

.score {
  width: 44px;
}

.verdict {
  gap: var(--space-1);
  color: var(--warning);
}
</style>
