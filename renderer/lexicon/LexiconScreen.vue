<script setup lang="ts">
import { BookOpenText, Files, SlidersHorizontal } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { lexiconFormats } from '#shared/formats/lexicon/formats';
import { lexiconOf } from '#shared/lexicon/editing/entry';
import { isInLexicon } from '#shared/lexicon/editing/events';
import { useCorpus } from '../corpus/store';
import { useEntries } from '../curation/entries-store';
import { useLexicon, useLexicons } from '../curation/store';
import { call } from '../engine';
import CollectionMenu from '../frame/CollectionMenu.vue';
import ExportMenu from '../frame/ExportMenu.vue';
import { goTo, type LexiconView } from '../frame/navigation';
import StudyDialog from '../rate/StudyDialog.vue';
import AppButton from '../ui/AppButton.vue';
import EmptyState from '../ui/EmptyState.vue';
import NameDialog from '../ui/NameDialog.vue';
import ScreenHeader from '../ui/ScreenHeader.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';
import ApplyView from './apply/ApplyView.vue';
import CurationPanes from './curate/CurationPanes.vue';
import HistoryView from './entries/HistoryView.vue';
import TableView from './entries/TableView.vue';
import UndoBar from './entries/UndoBar.vue';
import GlossaryView from './terms/GlossaryView.vue';
import TermsView from './terms/TermsView.vue';

const VIEWS = {
  curate: CurationPanes,
  terms: TermsView,
  table: TableView,
  glossary: GlossaryView,
  history: HistoryView,
  apply: ApplyView,
};
const SEGMENTS: { id: LexiconView; label: string }[] = [
  { id: 'curate', label: 'Curate' },
  { id: 'terms', label: 'Terms' },
  { id: 'table', label: 'Table' },
  { id: 'glossary', label: 'Glossary' },
  { id: 'history', label: 'History' },
  { id: 'apply', label: 'Apply' },
];

const corpus = useCorpus();
const lexicons = useLexicons();
const lexicon = useLexicon();
const entries = useEntries();
const dialog = ref<'lexicon' | 'study'>();
const empty = computed(() => lexicon.saved.entries.size === 0);

const exports = computed(() => {
  const title = lexicons.current?.name ?? '';
  const files = (label: string, name: string, withRejected: boolean) =>
    lexiconFormats
      .filter(({ holdsStatus }) => holdsStatus || !withRejected)
      .map((format) => ({
        label: `${label} as ${format.label}`,
        name,
        extension: format.extensions[0],
        async write() {
          const whole = lexiconOf(title, lexicon.saved);
          const entries = whole.entries.filter(({ status }) => withRejected || isInLexicon(status));
          const applied = format.listsForms && corpus.corpus && { corpus: corpus.corpus, entries: lexicon.toMatch };
          const forms = applied ? await call('matchedForms', applied) : undefined;
          return format.write({ ...whole, entries }, corpus.summary?.language, forms);
        },
      }));
  return [files('Lexicon', `${title} lexicon`, false), files('All decisions', `${title} decisions`, true)];
});
</script>

<template>
  <ScreenHeader title="Lexicon">
    <CollectionMenu :collection="lexicons" noun="lexicon" @create="dialog = 'lexicon'" />
    <template #actions>
      <SegmentedControl v-if="lexicons.current" v-model="entries.view" label="View" :segments="SEGMENTS" />
      <ExportMenu :groups="exports" :disabled="empty" />
      <AppButton :icon="SlidersHorizontal" :disabled="empty" label="Send to be rated" folds @click="dialog = 'study'" />
    </template>
  </ScreenHeader>

  <EmptyState v-if="lexicons.loaded && !lexicons.current" :icon="BookOpenText" title="This project has no lexicon">
    A lexicon holds your seeds and the terms that you accept and reject.
    <template #actions><AppButton variant="primary" @click="dialog = 'lexicon'">New lexicon</AppButton></template>
  </EmptyState>
  <template v-else-if="corpus.ready && lexicon.ready">
    <EmptyState
      v-if="!corpus.corpus && (entries.view === 'terms' || (empty && entries.view === 'curate'))"
      :icon="Files"
      title="Import a corpus first"
    >
      Suggestions and their evidence come from your own texts.
      <template #actions><AppButton variant="primary" @click="goTo('corpus')">Go to Corpus</AppButton></template>
    </EmptyState>
    <component :is="VIEWS[entries.view]" v-else :key="lexicons.current?.id" />
    <UndoBar v-if="entries.view !== 'curate' && entries.view !== 'terms'" />
  </template>

  <NameDialog
    v-if="dialog === 'lexicon'"
    title="New lexicon"
    description="It has its own seeds and decisions, on the same corpus."
    action="Create lexicon"
    @save="lexicons.create"
    @close="dialog = undefined"
  />
  <StudyDialog v-if="dialog === 'study'" @close="dialog = undefined" />
</template>
