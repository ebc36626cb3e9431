<script setup lang="ts">
import { computed, ref } from 'vue';
import { isInLexicon } from '#shared/lexicon/editing/events';
import SegmentedControl from '../ui/SegmentedControl.vue';
import VirtualList from '../ui/VirtualList.vue';
import { useQueue } from './queue-store';
import { STATUSES } from './statuses';
import { useLexicon } from './store';

const [lexicon, queue] = [useLexicon(), useQueue()];
const shown = ref<'accepted' | 'rejected'>('accepted');

const lists = computed(() => {
  const latestFirst = [...lexicon.saved.entries.values()].reverse();
  return {
    accepted: latestFirst.filter(({ status }) => isInLexicon(status)),
    rejected: latestFirst.filter(({ status }) => status === 'rejected'),
  };
});
const segments = computed(() =>
  (['accepted', 'rejected'] as const).map((id) => ({ id, label: STATUSES[id].label, count: lists.value[id].length })),
);
</script>

<template>
  <section class="entries" aria-label="Lexicon">
    <SegmentedControl v-model="shown" class="tabs" label="Terms to show" :segments />
    <VirtualList
      v-if="lists[shown].length > 0"
      :key="shown"
      v-slot="{ item }"
      role="list"
      :aria-label="`${STATUSES[shown].label} terms`"
      :items="lists[shown]"
      :row-height="28"
    >
      <div class="entry" role="listitem">
        <button class="row grow" :aria-current="item.term === queue.inspected" @click="queue.inspect(item.term)">
          <component
            :is="STATUSES[item.status].icon"
            :style="{ color: STATUSES[item.status].color }"
            aria-hidden="true"
          />
          <span class="grow truncate"
            ><bdi>{{ item.term }}</bdi></span
          >
          <span v-if="item.status === 'seed'" class="muted small">seed</span>
        </button>
      </div>
    </VirtualList>
    <p v-else class="muted">
      {{
        shown === 'accepted'
          ? 'Your seeds and the terms that you accept gather here.'
          : 'Terms that you reject gather here, and are not suggested again.'
      }}
    </p>
  </section>
</template>

<style scoped>
.entries {
  background: var(--surface-sunken);
}

.tabs {
  margin: var(--space-2);
}

.entry {
  display: flex;
  margin-inline: var(--space-2);
}

button {
  padding-inline: var(--space-2);
  border-radius: var(--radius);
  text-align: start;
}

button:hover {
  background: var(--surface-hover);
}

button[aria-current='true'] {
  background: var(--accent-soft);
  font-weight: 600;
}

p {
  padding: var(--space-5);
  text-align: center;
}
</style>
