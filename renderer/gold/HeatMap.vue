<script setup lang="ts">
import { computed } from 'vue';
import type { AnnotatorPair } from '#shared/ratings/analysis/pairwise-agreement';
import { summaryOf, type GoldSet } from '#shared/ratings/gold/gold-set';
import { counted } from '../ui/counts';

const { set } = defineProps<{ set: GoldSet }>();
const names = computed(() => [...new Set(set.pairs.flatMap(({ first, second }) => [first, second]))]);
const rows = computed(() =>
  names.value.map((name) => {
    const own = set.pairs.filter(({ first, second }) => first === name || second === name);
    const byOther = new Map(own.map((pair) => [pair.first === name ? pair.second : pair.first, pair]));
    return { name, cells: names.value.map((other) => byOther.get(other)) };
  }),
);

/** Never so strong that the number on it is hard to read. */
function shade({ alpha }: AnnotatorPair) {
  if (alpha === null) return undefined;
  const strength = 42 * Math.min(1, alpha ** 2);
  return { background: `color-mix(in srgb, var(${alpha < 0 ? '--danger' : '--accent'}) ${strength}%, var(--surface))` };
}
</script>

<template>
  <div>
    <h2>Pair by pair</h2>
    <p class="muted">
      Interval alpha on the terms that both rated: a row of low numbers is someone who disagrees with everyone. A dash
      means too few shared terms, or ratings that never vary.
      <template v-if="names.length < summaryOf(set).annotators"
        >These {{ names.length }} gave the most ratings.</template
      >
    </p>
  </div>
  <div class="frame" tabindex="0">
    <table class="small number" aria-label="Agreement of each pair">
      <thead>
        <tr>
          <td />
          <th v-for="name in names" :key="name" class="truncate" scope="col" :title="name">
            <bdi>{{ name }}</bdi>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, cells } in rows" :key="name">
          <th class="truncate" scope="row" :title="name">
            <bdi>{{ name }}</bdi>
          </th>
          <template v-for="(pair, column) in cells" :key="column">
            <td
              v-if="pair"
              :class="{ muted: pair.alpha === null }"
              :style="shade(pair)"
              :title="`${pair.first} and ${pair.second}: ${counted(pair.sharedTerms, 'shared term')}`"
            >
              {{ pair.alpha?.toFixed(2) ?? '–' }}
            </td>
            <td v-else />
          </template>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.frame {
  max-height: 75vh;
  overflow: auto;
}

thead {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--surface);
}

th {
  max-width: 110px;
  padding: 2px 4px;
  font-weight: 500;
}

tbody th {
  position: sticky;
  left: 0;
  background: var(--surface);
  text-align: start;
}

td {
  min-width: 40px;
  height: 24px;
  border-radius: 3px;
  text-align: center;
}
</style>
