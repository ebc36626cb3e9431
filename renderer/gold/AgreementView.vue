<script setup lang="ts">
import { STATISTICS } from '#shared/ratings/analysis/explanations';
import { statisticsOf, type GoldSet } from '#shared/ratings/gold/gold-set';
import ScrollingPage from '../ui/ScrollingPage.vue';
import HeatMap from './HeatMap.vue';
import StatisticCards from './StatisticCards.vue';

defineProps<{ set: GoldSet }>();
</script>

<template>
  <ScrollingPage>
    <h2>How well the annotators agree</h2>
    <StatisticCards
      :statistics="statisticsOf(set.agreement).map(([name, each]) => ({ ...each, ...STATISTICS[name] }))"
    />
    <HeatMap v-if="set.pairs.length > 0" :set />
  </ScrollingPage>
</template>
