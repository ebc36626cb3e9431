<script setup lang="ts">
import type { Results } from '#shared/ratings/gold/results';
import { formatCount } from '../../ui/counts';
import ScrollingPage from '../../ui/ScrollingPage.vue';
import StatisticCards from '../StatisticCards.vue';

defineProps<{ results: Results }>();
</script>

<template>
  <ScrollingPage>
    <h2>How well the annotators agree</h2>
    <StatisticCards :statistics="Object.values(results.statistics)" />
    <template v-if="results.kind === 'categories'">
      <div>
        <h2>Which categories are confused</h2>
        <p class="muted">
          Pairs of annotators, by the categories that they gave one item. On the diagonal they agree. Alpha is for each
          category against the rest.
        </p>
      </div>
      <div class="frame" tabindex="0">
        <table class="figure-table" aria-label="Confusion">
          <thead class="muted small">
            <tr>
              <td />
              <th v-for="label in results.labels" :key="label" scope="col">
                <bdi>{{ label }}</bdi>
              </th>
              <th scope="col">Alpha</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(counts, row) in results.confusion" :key="row">
              <th scope="row">
                <bdi>{{ results.labels[row] }}</bdi>
              </th>
              <td
                v-for="(count, column) in counts"
                :key="column"
                :class="{ agreed: row === column, muted: count === 0 }"
              >
                {{ formatCount(count) }}
              </td>
              <td>{{ results.alphas[row]?.toFixed(2) ?? '–' }}</td>
            </tr>
          </tbody>
        </table>
      </div>
    </template>
  </ScrollingPage>
</template>

<style scoped>
.frame {
  overflow-x: auto;
}

td.agreed {
  background: var(--accent-soft);
  font-weight: 600;
}
</style>
