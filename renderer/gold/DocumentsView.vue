<script setup lang="ts">
import { sum } from 'd3-array';
import { computed } from 'vue';
import type { GoldSet } from '#shared/ratings/gold/gold-set';
import { goldByDocument, KEYPHRASE_VIEWS, type DocumentGold } from '#shared/ratings/gold/keyphrase-views';
import { counted, formatCount } from '../ui/counts';
import ListAndDetails from '../ui/ListAndDetails.vue';
import ListRow from '../ui/ListRow.vue';
import ScrollingPage from '../ui/ScrollingPage.vue';
import { useRowKeys } from '../ui/use-row-keys';
import VirtualList from '../ui/VirtualList.vue';

const { set } = defineProps<{ set: GoldSet }>();
const documents = computed(() => goldByDocument(set));
const { current, cursor, choose } = useRowKeys('document', documents, ({ id }) => id);
const countsOf = (some: DocumentGold[]) =>
  KEYPHRASE_VIEWS.map(({ id }) => formatCount(sum(some, ({ gold }) => gold[id].length))).join(' · ');
</script>

<template>
  <ListAndDetails list="Documents" details="Gold keyphrases">
    <template #tools>
      <p class="muted small">
        The counts are gold · present · among the candidates.<br />In all: {{ countsOf(documents) }}
      </p>
    </template>
    <template #list>
      <VirtualList v-slot="{ item }" role="list" :items="documents" :row-height="32" :active="cursor">
        <ListRow :current="item === current" @choose="choose(item)">
          <span class="grow truncate"
            ><bdi>{{ item.title || item.id }}</bdi></span
          >
          <span class="muted number">{{ countsOf([item]) }}</span>
        </ListRow>
      </VirtualList>
    </template>
    <ScrollingPage v-if="current">
      <h2 dir="auto">{{ current.title || current.id }}</h2>
      <p class="muted">{{ counted(current.rated.length, 'phrase') }} rated.</p>
      <div class="views">
        <section v-for="{ id, label, meaning } in KEYPHRASE_VIEWS" :key="id">
          <h3>
            {{ label }} <span class="muted number">{{ current.gold[id].length }}</span>
          </h3>
          <p class="muted small">{{ meaning }}</p>
          <ul :aria-label="label">
            <li v-for="phrase in current.gold[id]" :key="phrase" dir="auto">{{ phrase }}</li>
          </ul>
        </section>
      </div>
    </ScrollingPage>
  </ListAndDetails>
</template>

<style scoped>
.views {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-1) var(--space-5);
}

section {
  display: grid;
  grid-row: span 3;
  grid-template-rows: subgrid;
}

li {
  padding-block: var(--space-1);
  border-top: 1px solid var(--border);
}
</style>
