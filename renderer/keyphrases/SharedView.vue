<script setup lang="ts">
import { computed, ref } from 'vue';
import { useCorpus } from '../corpus/store';
import { call } from '../engine';
import InlineNotice from '../ui/InlineNotice.vue';
import ProgressBar from '../ui/ProgressBar.vue';
import ScrollingPage from '../ui/ScrollingPage.vue';
import { useAnswer } from '../ui/use-answer';
import FigureTable from './FigureTable.vue';
import MethodOffer from './MethodOffer.vue';
import { useKeyphraseModels } from './model-store';

const LISTED = 200;

const store = useCorpus();
const models = useKeyphraseModels();
const by = ref<string>();
const choices = computed(() => [...new Set(['year', ...(store.summary?.columns ?? [])])]);
const {
  answer: table,
  error,
  progress,
} = useAnswer(
  'Finding keyphrases',
  () =>
    store.corpus && !models.ranker.lacksModel
      ? { ...models.ranker.choice, corpus: store.corpus, by: by.value, limit: LISTED }
      : undefined,
  async (request, controls) => {
    const { keyphrases, groups } = await call('sharedKeyphrases', request, controls);
    return {
      header: ['Keyphrase', 'Documents', ...groups.map(({ name, documents }) => `${name} (of ${documents})`)],
      rows: keyphrases.map(({ phrase, documents, byGroup }): [string, ...number[]] => [phrase, documents, ...byGroup]),
    };
  },
);
</script>

<template>
  <ScrollingPage>
    <label class="row">
      Count by
      <select v-model="by" class="input">
        <option :value="undefined">Nothing</option>
        <option v-for="name in choices" :key="name" :value="name">{{ name }}</option>
      </select>
    </label>
    <MethodOffer v-if="models.ranker.lacksModel" :method="models.ranker.choice.method" />
    <InlineNotice v-else-if="error">{{ error }}</InlineNotice>
    <p v-else-if="table?.rows.length === 0" class="muted">No two documents share a keyphrase.</p>
    <FigureTable v-else-if="table" title="Shared keyphrases" v-bind="table">
      How many documents have each among their ten best keyphrases. The Graph screen draws their map.
    </FigureTable>
    <ProgressBar v-else label="Finding keyphrases" :fraction="progress?.fraction" />
  </ScrollingPage>
</template>

<style scoped>
select {
  width: auto;
}
</style>
