<script setup lang="ts">
import { Download, Tags } from 'lucide-vue-next';
import { computed, watchEffect } from 'vue';
import { RULES } from '#shared/dictionary/analysis/requests';
import { RULE_LABELS } from '#shared/dictionary/analysis/tables';
import { categoriesIn } from '#shared/dictionary/categories';
import { spellingsOf } from '#shared/lexicon/editing/entry';
import { entriesWith } from '#shared/lexicon/editing/fold';
import PretrainedOffer from '../corpus/PretrainedOffer.vue';
import { useCorpus } from '../corpus/store';
import { useLexicon, useLexicons } from '../curation/store';
import { call } from '../engine';
import ExportMenu from '../frame/ExportMenu.vue';
import { goTo } from '../frame/navigation';
import AppButton from '../ui/AppButton.vue';
import EmptyState from '../ui/EmptyState.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import ScrollingPage from '../ui/ScrollingPage.vue';
import { useLatestAnswer } from '../ui/use-latest-answer';
import AnswerState from './AnswerState.vue';
import LabelPairs from './LabelPairs.vue';
import { useAnalysis } from './store';
import { useLabelSources } from './use-label-sources';
import ValidationTables from './ValidationTables.vue';

const corpus = useCorpus();
const lexicons = useLexicons();
const lexicon = useLexicon();
const analysis = useAnalysis();
const { sources, isLoaded, error: unread } = useLabelSources();
const source = computed(() => sources.value.find(({ key }) => key === analysis.labels));
watchEffect(() => {
  if (isLoaded.value && !source.value) analysis.labels = sources.value.length === 1 ? sources.value[0].key : undefined;
});

const request = computed(() => {
  if (!analysis.scoring || !source.value) return undefined;
  const { names } = categoriesIn(analysis.scoring.entries);
  return {
    ...analysis.scoring,
    labels: source.value.labels,
    pairs: analysis.pairs.filter(({ category }) => category === null || names.includes(category)),
    rule: analysis.rule,
    guided: lexicons.current?.guidedBy?.includes(source.value.key) ?? false,
    rejected: entriesWith(lexicon.saved, 'rejected').flatMap(spellingsOf),
  };
});
const { answer, error, progress } = useLatestAnswer(
  'Checking against the labels',
  () => request.value,
  async (asked, controls) => ({ request: asked, validation: await call('validateDictionary', asked, controls) }),
);
/** Reading for meaning may take minutes, and old figures must not stand under it. */
const shown = computed(() => (analysis.rule === 'meaning' && progress.value ? undefined : answer.value));

const card = computed(() => {
  const asked = request.value;
  const name = lexicons.current?.name ?? '';
  const corpusName = corpus.sources.map((each) => each.name).join(', ');
  if (!asked) return [];
  const write = () => call('dictionaryCard', { ...asked, name, corpusName });
  return [{ label: 'Dictionary card as Markdown', name: `${name} card`, extension: 'md', write }];
});
</script>

<template>
  <EmptyState v-if="corpus.summary && isLoaded && sources.length === 0" :icon="Tags" title="No labels to check against">
    Import a table that has a column of labels, or have a sample of the documents coded in a study.
    <template #actions
      ><AppButton variant="primary" @click="goTo('corpus')">Go to Corpus</AppButton
      ><AppButton @click="goTo('rate')">Go to Rate</AppButton></template
    >
  </EmptyState>
  <template v-else>
    <div class="row toolbar">
      <label for="analyse-labels">Labels</label>
      <select id="analyse-labels" v-model="analysis.labels" class="input truncate">
        <option :value="undefined" disabled>Choose…</option>
        <option v-for="{ key, name } in sources" :key :value="key">{{ name }}</option>
      </select>
      <label for="analyse-rule">Give each</label>
      <select id="analyse-rule" v-model="analysis.rule" class="input truncate">
        <option v-for="rule in RULES" :key="rule" :value="rule">{{ RULE_LABELS[rule] }}</option>
      </select>
      <span class="grow" />
      <ExportMenu :groups="[card]">
        <AppButton :icon="Download" :disabled="!source || (shown?.validation.macroF1 ?? null) === null">Card</AppButton>
      </ExportMenu>
    </div>
    <InlineNotice v-if="unread">{{ unread }}</InlineNotice>
    <EmptyState v-if="!source" :icon="Tags" title="Choose the labels">
      Each category is checked against the documents that have its name as their label.
    </EmptyState>
    <ScrollingPage v-else :aria-busy="progress !== undefined">
      <div v-if="shown" class="stack sections">
        <LabelPairs :key="shown.validation.source" :validation="shown.validation" />
        <InlineNotice v-if="shown.validation.macroF1 === null" tone="warning">
          No label has the name of a category. Choose above which category each one stands for.
        </InlineNotice>
        <ValidationTables v-else :request="shown.request" :validation="shown.validation" :source="source.key" />
      </div>
      <AnswerState
        v-else
        :error
        :progress
        :on-cancel="analysis.rule === 'meaning' ? () => (analysis.rule = 'most') : undefined"
      />
    </ScrollingPage>
    <PretrainedOffer v-if="analysis.rule === 'meaning'"
      >A model of meaning reads whole sentences, and scores them better.</PretrainedOffer
    >
  </template>
</template>

<style scoped>
#analyse-labels {
  max-width: 130px;
}

.sections {
  gap: var(--space-4);
  max-width: 1100px;
}
</style>
