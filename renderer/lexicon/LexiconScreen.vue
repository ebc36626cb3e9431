<script setup lang="ts">
import { BookOpenText, Files, SlidersHorizontal } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { writeLexiconCsv } from '#shared/formats/lexicon-csv';
import { writeLexiconJson } from '#shared/formats/lexicon-json';
import { isInLexicon } from '#shared/lexicon/editing/events';
import { useCorpus } from '../corpus/store';
import StudyDialog from '../rate/StudyDialog.vue';
import CollectionMenu from '../shell/CollectionMenu.vue';
import ExportMenu from '../shell/ExportMenu.vue';
import { goTo } from '../shell/navigation';
import AppButton from '../ui/AppButton.vue';
import EmptyState from '../ui/EmptyState.vue';
import NameDialog from '../ui/NameDialog.vue';
import ScreenHeader from '../ui/ScreenHeader.vue';
import CurationPanes from './CurationPanes.vue';
import { useLexicon, useLexicons } from './store';

const [corpus, lexicons, lexicon] = [useCorpus(), useLexicons(), useLexicon()];
const dialog = ref<'lexicon' | 'study'>();
const empty = computed(() => lexicon.saved.entries.size === 0);

const exports = computed(() => {
  const title = lexicons.current?.name ?? '';
  const all = [...lexicon.saved.entries.values()];
  return [
    { label: 'Lexicon', name: `${title} lexicon`, entries: all.filter(({ status }) => isInLexicon(status)) },
    { label: 'All decisions', name: `${title} decisions`, entries: all },
  ].map(({ label, name, entries }) => [
    { label: `${label} as CSV`, name, extension: 'csv', write: () => writeLexiconCsv(entries) },
    { label: `${label} as JSON`, name, extension: 'json', write: () => writeLexiconJson(title, entries) },
  ]);
});
</script>

<template>
  <ScreenHeader title="Lexicon">
    <CollectionMenu :collection="lexicons" noun="lexicon" @create="dialog = 'lexicon'" />
    <template #actions>
      <ExportMenu :groups="exports" :disabled="empty" />
      <AppButton :icon="SlidersHorizontal" :disabled="empty" @click="dialog = 'study'">Send to be rated</AppButton>
    </template>
  </ScreenHeader>

  <EmptyState v-if="lexicons.loaded && !lexicons.current" :icon="BookOpenText" title="This project has no lexicon">
    A lexicon holds your seeds and the terms that you accept and reject.
    <template #actions><AppButton variant="primary" @click="dialog = 'lexicon'">New lexicon</AppButton></template>
  </EmptyState>
  <template v-else-if="corpus.ready && lexicon.ready">
    <EmptyState v-if="!corpus.corpus && empty" :icon="Files" title="Import a corpus first">
      Suggestions and their evidence come from your own texts.
      <template #actions><AppButton variant="primary" @click="goTo('corpus')">Go to Corpus</AppButton></template>
    </EmptyState>
    <CurationPanes v-else :key="lexicons.current?.id" />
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
