<script setup lang="ts">
import { Snowflake } from 'lucide-vue-next';
import { computed } from 'vue';
import { AVERAGE_NAMES } from '#shared/ratings/analysis/explanations';
import { sideChanges, summaryOf, type GoldSet } from '#shared/ratings/gold/gold-set';
import ExportMenu from '../frame/ExportMenu.vue';
import { useGold } from '../rate/gold-store';
import { counted, formatCount } from '../ui/counts';
import { dateTimes } from '../ui/dates';
import EmptyState from '../ui/EmptyState.vue';
import ScrollingPage from '../ui/ScrollingPage.vue';
import { goldFiles } from './gold-files';

const props = defineProps<{ set: GoldSet }>();
const gold = useGold();
const versions = computed(() =>
  gold.choices.versions.map(({ id, set }) => ({ id, frozen: set, ...summaryOf(set), ...sideChanges(set, props.set) })),
);
</script>

<template>
  <EmptyState v-if="versions.length === 0" :icon="Snowflake" title="No frozen version yet">
    Freeze the gold set before you report results on it. A version can always be exported exactly as it was.
  </EmptyState>
  <ScrollingPage v-else>
    <ul aria-label="Versions">
      <li v-for="{ id, frozen, goldCount, items, ratings, joining, leaving } in versions" :key="id" class="row">
        <div class="grow">
          <h2>
            <bdi>{{ frozen.version?.name }}</bdi>
          </h2>
          <p>
            {{ formatCount(goldCount) }} of {{ counted(items, 'term') }} with a
            {{ AVERAGE_NAMES[frozen.rule.average] }} above {{ frozen.rule.threshold }} or adjudicated, from
            {{ counted(ratings, 'rating') }}. Alpha
            {{ frozen.agreement.alphaInterval.value?.toFixed(2) ?? 'undefined' }}.
          </p>
          <p class="muted">
            Frozen {{ dateTimes.format(frozen.version?.time) }}.
            <template v-if="joining.length + leaving.length === 0">The gold set has the same terms now.</template>
            <template v-else
              >Since then, {{ counted(joining.length, 'term') }} joined and
              {{ formatCount(leaving.length) }} left.</template
            >
          </p>
        </div>
        <ExportMenu :groups="goldFiles(frozen)" />
      </li>
    </ul>
  </ScrollingPage>
</template>

<style scoped>
li {
  padding-block: var(--space-3);
  border-bottom: 1px solid var(--border);
}
</style>
