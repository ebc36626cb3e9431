<script setup lang="ts">
import { Undo2, X } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { dropForm, restoreForm } from '#shared/lexicon/editing/edits';
import type { Entry } from '#shared/lexicon/editing/entry';
import { REMEDIES, SILENCES } from '#shared/lexicon/matching/silences';
import { sameText } from '#shared/text/typed-list';
import { useCorpus } from '../../corpus/store';
import { useLexicon } from '../../curation/store';
import { call } from '../../engine';
import AppButton from '../../ui/AppButton.vue';
import { counted, formatCount } from '../../ui/counts';
import { useLatestAnswer } from '../../ui/use-latest-answer';

const FIRST_SHOWN = 8;
const MORE_SHOWN = 100;

/** The forms that an entry catches in the corpus, and those that were dropped from it. */
const { entry } = defineProps<{ entry: Entry }>();
const corpus = useCorpus();
const lexicon = useLexicon();
const limit = ref(FIRST_SHOWN);
const { answer, error } = useLatestAnswer(
  'Finding forms',
  () => corpus.corpus && { corpus: corpus.corpus, term: entry.term, entries: lexicon.entriesFor(entry.term) },
  (request, controls) => call('entryForms', request, controls),
);
const caught = computed(() =>
  (answer.value?.forms ?? []).filter(({ term }) => !entry.droppedForms.some((form) => sameText(form, term))),
);
</script>

<template>
  <div v-if="corpus.corpus || entry.droppedForms.length > 0" class="field" role="group" aria-label="In this corpus">
    <span>
      In this corpus
      <span v-if="answer?.hits" class="muted small number">{{ counted(answer.hits, 'hit') }}</span>
    </span>
    <p v-if="error" class="muted small">{{ error }}</p>
    <p v-else-if="answer?.silence" class="muted small">
      No match. {{ SILENCES[answer.silence] }}. {{ REMEDIES[answer.silence] }}
    </p>
    <ul v-if="caught.length + entry.droppedForms.length > 0">
      <li v-for="{ term: form, count } in caught.slice(0, limit)" :key="form" class="row">
        <bdi class="truncate">{{ form }}</bdi>
        <span class="muted small number">{{ formatCount(count) }}</span>
        <AppButton
          variant="quiet"
          :icon="X"
          :label="`Drop the form ${form}`"
          @click="lexicon.edit(dropForm(entry.term, form))"
        />
      </li>
      <li v-for="form in entry.droppedForms" :key="`dropped ${form}`" class="row">
        <s class="truncate muted"
          ><bdi>{{ form }}</bdi></s
        >
        <AppButton
          variant="quiet"
          :icon="Undo2"
          :label="`Bring back the form ${form}`"
          @click="lexicon.edit(restoreForm(entry.term, form))"
        />
      </li>
    </ul>
    <AppButton v-if="caught.length > limit" variant="quiet" @click="limit += MORE_SHOWN">
      {{ formatCount(caught.length - limit) }} more
    </AppButton>
  </div>
</template>

<style scoped>
ul {
  --control-height: 24px;

  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  min-width: 0;
}

li {
  gap: var(--space-1);
  max-width: 100%;
  padding-inline-start: var(--space-2);
  border-radius: var(--radius);
  background: var(--surface-hover);
}
</style>
