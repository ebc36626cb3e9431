<script setup lang="ts">
import { Award } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { AVERAGE_NAMES } from '#shared/ratings/analysis/explanations';
import { summaryOf, type GoldSet, type GoldTerm } from '#shared/ratings/gold/gold-set';
import { useGold } from '../rate/gold-store';
import { counted, formatCount } from '../ui/counts';
import SegmentedControl from '../ui/SegmentedControl.vue';
import ItemTable from './ItemTable.vue';
import { showInterval, showRating } from './numbers';
import ScoreBar from './ScoreBar.vue';

const { set } = defineProps<{ set: GoldSet }>();
const shelf = ref<'all' | 'gold'>('all');
const gold = useGold();

const summary = computed(() => summaryOf(set));
const segments = computed(() => [
  { id: 'all' as const, label: 'All terms', count: summary.value.items },
  { id: 'gold' as const, label: 'Gold set', count: summary.value.goldCount },
]);
const rows = computed(() => set.terms.filter((each) => each.gold || shelf.value === 'all'));
const headers = computed(() => {
  const { average } = set.rule;
  return [AVERAGE_NAMES[average], `95% interval${average === 'median' ? ' of mean' : ''}`, 'Gold set', 'Ratings'];
});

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
  <ItemTable
    label="Rated terms"
    unit="term"
    :rows
    :headers
    columns="minmax(140px, 3fr) minmax(90px, 3fr) minmax(100px, 2fr) 122px minmax(70px, 3fr) 44px"
    @decide="gold.adjudicate"
  >
    <template #headline>
      <h2>{{ formatCount(summary.goldCount) }} of {{ counted(summary.items, 'term') }} in the gold set</h2>
      <p class="muted">
        From {{ counted(summary.ratings, 'rating') }} by {{ counted(summary.annotators, 'annotator') }}.
      </p>
    </template>
    <template #tools><SegmentedControl v-model="shelf" label="Terms to show" :segments /></template>
    <template #cells="{ row }">
      <span class="row" role="cell">
        <span class="score strong number">{{ row.score?.toFixed(2) ?? '–' }}</span>
        <ScoreBar :term="row" :threshold="set.rule.threshold" />
      </span>
      <span class="truncate muted number" role="cell">{{ showInterval(row.interval) }}</span>
      <span class="row" role="cell">
        <span v-if="row.gold" class="row verdict strong"><Award aria-hidden="true" />Gold</span>
        <span v-else class="muted">{{ row.score === null ? 'Not rated' : 'No' }}</span>
        <span v-if="row.adjudication" class="muted small" :title="row.adjudication.reason">adjudicated</span>
      </span>
      <span class="truncate muted number" role="cell" :title="ratingsOf(row)">{{ ratingsOf(row, MOST_LISTED) }}</span>
    </template>
  </ItemTable>
</template>

<style scoped>
.score {
  width: 44px;
}

.verdict {
  gap: var(--space-1);
  color: var(--warning);
}
</style>
