<script setup lang="ts">
import { Scale } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import type { GoldSet } from '#shared/ratings/gold/gold-set';
import { useGold } from '../rate/gold-store';
import EmptyState from '../ui/EmptyState.vue';
import ListAndDetails from '../ui/ListAndDetails.vue';
import ListRow from '../ui/ListRow.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';
import { useRowKeys } from '../ui/use-row-keys';
import VirtualList from '../ui/VirtualList.vue';
import DecisionForm from './DecisionForm.vue';
import DisputedTerm from './DisputedTerm.vue';

defineProps<{ set: GoldSet }>();
const gold = useGold();
const shelf = ref<'open' | 'decided'>('open');
const shelves = computed(() => ({
  open: gold.disputed.filter((term) => !term.adjudication),
  decided: gold.disputed.filter((term) => term.adjudication),
}));
const segments = computed(() => [
  { id: 'open' as const, label: 'Open', count: shelves.value.open.length },
  { id: 'decided' as const, label: 'Decided', count: shelves.value.decided.length },
]);
const terms = computed(() => shelves.value[shelf.value]);
const { current, cursor, choose } = useRowKeys('term', terms, ({ term }) => term);

const picked = gold.disputed.find(({ place }) => place === gold.picked);
if (picked?.adjudication) shelf.value = 'decided';
if (picked) choose(picked);

/** Goes on from where the decided term stood, so that skipped ones are not offered again. */
function goOnFrom(index: number) {
  const next = terms.value.at(Math.min(index, terms.value.length - 1));
  if (next) choose(next);
}
</script>

<template>
  <ListAndDetails list="Disputed terms" details="Adjudication">
    <template #tools>
      <SegmentedControl v-model="shelf" label="Terms to show" :segments />
      <p class="muted small">
        Terms with ratings on both sides of {{ set.rule.threshold }}, most disputed first, and those in doubt that
        nobody is left to rate.
      </p>
    </template>
    <template #list>
      <VirtualList v-if="current" v-slot="{ item }" role="list" :items="terms" :row-height="32" :active="cursor">
        <ListRow :current="item === current" @choose="choose(item)">
          <span class="grow truncate"
            ><bdi>{{ item.term }}</bdi></span
          >
          <span v-if="item.adjudication" class="small">{{ item.gold ? 'Gold' : 'Not gold' }}</span>
          <span class="muted number">{{ item.score?.toFixed(2) }}</span>
        </ListRow>
      </VirtualList>
    </template>
    <template v-if="current">
      <DisputedTerm :set :term="current" />
      <DecisionForm :term="current" :index="cursor" @decided="goOnFrom" />
    </template>
    <EmptyState v-else :icon="Scale" :title="shelf === 'open' ? 'No open disputes' : 'Nothing decided yet'">
      You can decide any term from the Terms view, and say why. Until then the ratings decide.
    </EmptyState>
  </ListAndDetails>
</template>
