<script setup lang="ts">
import { BookOpenText, Download, Files, SlidersHorizontal } from 'lucide-vue-next';
import { ref, shallowRef } from 'vue';
import type { StudyCandidates } from '#shared/ratings/candidates';
import { useCorpus } from '../corpus/store';
import { goTo } from '../frame/navigation';
import StudyDialog from '../rate/StudyDialog.vue';
import AppButton from '../ui/AppButton.vue';
import EmptyState from '../ui/EmptyState.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import ScreenHeader from '../ui/ScreenHeader.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';
import { useKeyphraseModels } from './model-store';
import ReviewPanes from './ReviewPanes.vue';
import SendDialog, { type Destination } from './SendDialog.vue';
import SharedView from './SharedView.vue';
import StatisticsView from './StatisticsView.vue';
import TrainingView from './TrainingView.vue';

type View = 'review' | 'shared' | 'train' | 'statistics';
const SEGMENTS: { id: View; label: string }[] = [
  { id: 'review', label: 'Review' },
  { id: 'shared', label: 'Shared' },
  { id: 'train', label: 'Train' },
  { id: 'statistics', label: 'Statistics' },
];

const corpus = useCorpus();
const view = ref<View>(useKeyphraseModels().progress ? 'train' : 'review');
const destination = ref<Destination>();
const candidates = shallowRef<StudyCandidates>();

function rate(gathered: StudyCandidates) {
  destination.value = undefined;
  candidates.value = gathered;
}
</script>

<template>
  <ScreenHeader title="Keyphrases">
    <SegmentedControl v-if="corpus.corpus" v-model="view" label="View" :segments="SEGMENTS" />
    <template v-if="corpus.summary && view === 'review'" #actions>
      <AppButton :icon="Download" label="Export…" folds @click="destination = 'file'" />
      <AppButton :icon="BookOpenText" label="Add to lexicon" folds @click="destination = 'lexicon'" />
      <AppButton :icon="SlidersHorizontal" label="Send to be rated" folds @click="destination = 'study'" />
    </template>
  </ScreenHeader>

  <InlineNotice v-if="corpus.indexError">{{ corpus.indexError }}</InlineNotice>
  <template v-else-if="corpus.corpus">
    <ReviewPanes v-if="view === 'review'" />
    <SharedView v-else-if="view === 'shared'" />
    <TrainingView v-else-if="view === 'train'" @review="view = 'review'" />
    <StatisticsView v-else />
  </template>
  <EmptyState v-else-if="corpus.ready" :icon="Files" title="Import documents first">
    Abstracts, full papers and articles get a ranked list of keyphrases for you to review, rate and train on.
    <template #actions><AppButton variant="primary" @click="goTo('corpus')">Go to Corpus</AppButton></template>
  </EmptyState>

  <SendDialog v-if="destination" :destination @rate="rate" @close="destination = undefined" />
  <StudyDialog v-if="candidates" :candidates @close="candidates = undefined" />
</template>
