<script setup lang="ts">
import { swapSeed, unseed } from '#shared/lexicon/editing/seeds';
import { useQueue } from '../../curation/queue-store';
import { useLexicon } from '../../curation/store';
import AppButton from '../../ui/AppButton.vue';
import InlineNotice from '../../ui/InlineNotice.vue';

const lexicon = useLexicon();
const queue = useQueue();
</script>

<template>
  <InlineNotice v-if="queue.expansion?.absentSeeds.length" tone="warning">
    <ul>
      <li v-for="{ seed, nearest } in queue.expansion.absentSeeds" :key="seed" class="row wrap">
        <span
          >“<bdi>{{ seed }}</bdi
          >” is not in the corpus.{{ nearest.length > 0 ? ' Swap it for' : '' }}</span
        >
        <AppButton
          v-for="word in nearest"
          :key="word"
          :aria-label="`Swap ${seed} for ${word}`"
          @click="lexicon.edit(swapSeed(seed, word))"
        >
          <bdi>{{ word }}</bdi>
        </AppButton>
        <AppButton variant="quiet" :aria-label="`Remove ${seed}`" @click="lexicon.edit(unseed(seed))">Remove</AppButton>
      </li>
    </ul>
  </InlineNotice>
</template>

<style scoped>
ul {
  --control-height: 24px;

  display: grid;
  gap: var(--space-1);
  max-height: 112px;
  overflow-y: auto;
}
</style>
