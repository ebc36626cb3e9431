<script setup lang="ts">
import { computed, ref } from 'vue';
import { summaryOf, type GoldSet } from '#shared/ratings/gold/gold-set';
import { counted, formatCount } from '../ui/counts';
import ListSearch from '../ui/ListSearch.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';
import GoldTable from './GoldTable.vue';

const { set } = defineProps<{ set: GoldSet }>();
const shelf = ref<'all' | 'gold'>('all');
const query = ref('');

const summary = computed(() => summaryOf(set));
const segments = computed(() => [
  { id: 'all' as const, label: 'All terms', count: summary.value.items },
  { id: 'gold' as const, label: 'Gold set', count: summary.value.goldCount },
]);
const terms = computed(() => {
  const sought = query.value.trim().toLowerCase();
  return set.terms.filter((each) => (each.gold || shelf.value === 'all') && each.term.toLowerCase().includes(sought));
});
</script>

<template>
  <div class="page column">
    <div class="row wrap">
      <div class="grow headline">
        <h2>{{ formatCount(summary.goldCount) }} of {{ counted(summary.items, 'term') }} in the gold set</h2>
        <p class="muted">
          From {{ counted(summary.ratings, 'rating') }} by {{ counted(summary.annotators, 'annotator') }}.
        </p>
      </div>
      <ListSearch v-model="query" label="Find a term" />
      <SegmentedControl v-model="shelf" label="Terms to show" :segments />
    </div>
    <GoldTable v-if="terms.length > 0" :set :terms />
    <p v-else class="muted">No term fits.</p>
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

.headline {
  min-width: 240px;
}

h2 {
  font-size: var(--text-xl);
}
</style>
