<script setup lang="ts">
import { ChartColumn } from 'lucide-vue-next';
import { useCorpus } from '../corpus/store';
import { call } from '../engine';
import EmptyState from '../ui/EmptyState.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import ProgressBar from '../ui/ProgressBar.vue';
import ScrollingPage from '../ui/ScrollingPage.vue';
import { useAnswer } from '../ui/use-answer';
import FigureTable from './FigureTable.vue';
import { useGoldSets } from './use-gold-sets';

const store = useCorpus();
const { sets, none, error: setsError } = useGoldSets();
const { answer: table, error } = useAnswer(
  'Counting',
  () => (store.corpus && sets.value?.length ? { corpus: store.corpus, counted: sets.value } : undefined),
  async ({ corpus, counted }, controls) => {
    const columns = await Promise.all(counted.map(({ gold }) => call('datasetStatistics', { corpus, gold }, controls)));
    return {
      header: ['Statistic', ...counted.map(({ name }) => name)],
      rows: columns[0].map(({ name }, row): [string, ...number[]] => [name, ...columns.map((each) => each[row].value)]),
    };
  },
);
</script>

<template>
  <EmptyState v-if="none" :icon="ChartColumn" title="No document has keyphrases yet">
    Accept some phrases, rate them in a study, or import documents with keyphrases. Each gold set is then described
    here.
  </EmptyState>
  <ScrollingPage v-else>
    <InlineNotice v-if="error ?? setsError">{{ error ?? setsError }}</InlineNotice>
    <FigureTable v-else-if="table" title="Dataset statistics" v-bind="table">
      A keyphrase is present if its words, in any inflection, stand together in the title or text. No extractor can find
      an absent one.
    </FigureTable>
    <ProgressBar v-else label="Counting" />
  </ScrollingPage>
</template>
