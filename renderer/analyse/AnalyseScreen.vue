<script setup lang="ts">
import { BookOpenText, Files } from 'lucide-vue-next';
import { useCorpus } from '../corpus/store';
import { useLexicon, useLexicons } from '../curation/store';
import { goTo } from '../frame/navigation';
import AppButton from '../ui/AppButton.vue';
import EmptyState from '../ui/EmptyState.vue';
import ScreenHeader from '../ui/ScreenHeader.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';
import DocumentsView from './DocumentsView.vue';
import RatesView from './RatesView.vue';
import { useAnalysis, type View } from './store';
import ValidateView from './ValidateView.vue';

const VIEWS = { rates: RatesView, documents: DocumentsView, validate: ValidateView };
const SEGMENTS: { id: View; label: string }[] = [
  { id: 'rates', label: 'Rates' },
  { id: 'documents', label: 'Documents' },
  { id: 'validate', label: 'Validate' },
];

const corpus = useCorpus();
const lexicons = useLexicons();
const lexicon = useLexicon();
const analysis = useAnalysis();

function open({ target }: Event) {
  const chosen = target instanceof HTMLSelectElement && lexicons.all.find(({ id }) => id === target.value);
  if (chosen) lexicons.open(chosen);
}
</script>

<template>
  <ScreenHeader title="Analyse">
    <select
      v-if="lexicons.current"
      class="input truncate"
      aria-label="Lexicon"
      :value="lexicons.current.id"
      @change="open"
    >
      <option v-for="{ id, name } in lexicons.all" :key="id" :value="id">{{ name }}</option>
    </select>
    <template v-if="analysis.counting" #actions>
      <label class="row switch" title="Such as “not happy”">
        <input v-model="analysis.countNegated" type="checkbox" /> Count negated hits
      </label>
      <SegmentedControl v-model="analysis.view" class="switch" label="View" :segments="SEGMENTS" />
    </template>
  </ScreenHeader>

  <EmptyState v-if="corpus.ready && !corpus.corpus" :icon="Files" title="Import a corpus first">
    Here you measure a lexicon's categories in your texts: by any column, over time, and against labels.
    <template #actions><AppButton variant="primary" @click="goTo('corpus')">Go to Corpus</AppButton></template>
  </EmptyState>
  <component :is="VIEWS[analysis.view]" v-else-if="analysis.counting" :key="lexicons.current?.id" />
  <EmptyState
    v-else-if="corpus.ready && lexicons.loaded && (lexicon.ready || !lexicons.current)"
    :icon="BookOpenText"
    title="No terms to measure yet"
  >
    Grow or import a lexicon. Each of its categories is then measured by any column, over time, and against labels.
    <template #actions><AppButton variant="primary" @click="goTo('lexicon')">Go to Lexicon</AppButton></template>
  </EmptyState>
</template>

<style scoped>
select {
  max-width: 260px;
}

.switch {
  flex: none;
  margin-inline-start: var(--space-2);
}
</style>
