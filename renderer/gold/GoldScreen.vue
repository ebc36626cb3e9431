<script setup lang="ts">
import { Award, BookDown, FileUp, Repeat, Snowflake } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { concernsAbout } from '#shared/ratings/gold/gold-set';
import { kindOf, unitOf } from '#shared/ratings/kinds';
import { choosePaths } from '../engine';
import ExportMenu from '../frame/ExportMenu.vue';
import { goTo } from '../frame/navigation';
import { useGold, type GoldView } from '../rate/gold-store';
import NextRoundDialog from '../rate/standing/NextRoundDialog.vue';
import StudyStanding from '../rate/standing/StudyStanding.vue';
import { useStudies } from '../rate/store';
import StudyFrame from '../rate/StudyFrame.vue';
import AppButton from '../ui/AppButton.vue';
import EmptyState from '../ui/EmptyState.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import NameDialog from '../ui/NameDialog.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';
import { undoShortcuts, useShortcuts } from '../ui/shortcuts';
import UndoButtons from '../ui/UndoButtons.vue';
import AdjudicationView from './AdjudicationView.vue';
import AgreementView from './AgreementView.vue';
import AnnotatorsView from './AnnotatorsView.vue';
import DocumentsView from './DocumentsView.vue';
import { goldFiles, resultFiles, usePseudonyms } from './gold-files';
import ImportRatingsDialog from './ImportRatingsDialog.vue';
import ResultsAgreement from './results/ResultsAgreement.vue';
import ResultsAnnotators from './results/ResultsAnnotators.vue';
import ResultsTable from './results/ResultsTable.vue';
import ResultsVersions from './results/ResultsVersions.vue';
import RuleFields from './RuleFields.vue';
import TermsView from './TermsView.vue';
import VersionsView from './VersionsView.vue';
import WriteBackDialog from './WriteBackDialog.vue';

/** The table of ratings that is being imported. */
const imported = ref<string>();
async function importRatings(): Promise<void> {
  const filters = [{ name: 'Tables of ratings', extensions: ['csv', 'tsv', 'txt', 'xlsx', 'json', 'jsonl', 'gz'] }];
  imported.value = (await choosePaths({ kind: 'file', title: 'Import ratings', filters })).at(0);
}

const VIEWS = {
  terms: TermsView,
  documents: DocumentsView,
  agreement: AgreementView,
  annotators: AnnotatorsView,
  adjudicate: AdjudicationView,
  versions: VersionsView,
};
const RESULT_VIEWS = {
  terms: ResultsTable,
  documents: ResultsTable,
  agreement: ResultsAgreement,
  annotators: ResultsAnnotators,
  adjudicate: ResultsTable,
  versions: ResultsVersions,
};

const gold = useGold();
const studies = useStudies();
// On this screen a plain U withdraws an adjudication.
useShortcuts('Gold', undoShortcuts(gold.undo, gold.redo, { letters: false }));
const dialog = ref<'round' | 'freeze' | 'lexicon'>();
const ready = computed(() => gold.settled && Boolean(studies.rated));
const files = computed(() => (gold.set ? goldFiles(gold.set) : gold.results && resultFiles(gold.results)));
/** Keyphrases and documents say nothing of a lexicon's terms. */
const isOfTerms = computed(() => studies.current?.documents.length === 0);

const segments = computed((): { id: GoldView; label: string; count?: number }[] => {
  const asking = studies.current ?? {};
  const { set, results, disputed, standing } = gold;
  const flagged = (
    set?.annotators.filter((each) => concernsAbout(each).length > 0) ?? results?.annotators.filter(({ flag }) => flag)
  )?.length;
  const open = (set ? disputed.filter((term) => !term.adjudication) : Object.values(standing?.doubts ?? {}).flat())
    .length;
  return [
    { id: 'terms', label: { term: 'Terms', hit: 'Hits', document: 'Documents' }[unitOf(asking)] },
    ...(gold.set?.documents.length ? [{ id: 'documents' as const, label: 'Documents' }] : []),
    { id: 'agreement', label: 'Agreement' },
    { id: 'annotators', label: flagged ? `Annotators (${flagged} flagged)` : 'Annotators' },
    ...(kindOf(asking).hasVerdicts ? [{ id: 'adjudicate' as const, label: 'Adjudicate', count: open }] : []),
    { id: 'versions', label: 'Versions', count: gold.versionNames.length },
  ];
});
const view = computed({
  get: () => (segments.value.some(({ id }) => id === gold.view) ? gold.view : 'terms'),
  set: (chosen) => (gold.view = chosen),
});

async function freeze(name: string) {
  await gold.freeze(name);
  gold.view = 'versions';
}
</script>

<template>
  <StudyFrame title="Gold">
    <template #actions>
      <AppButton :icon="FileUp" @click="importRatings">Import ratings…</AppButton>
      <template v-if="files">
        <ExportMenu :groups="files" :disabled="!ready" />
        <label class="row" title="Exports say Annotator 1, 2 and so on in place of people's names">
          <input v-model="usePseudonyms" type="checkbox" />Pseudonymise exports
        </label>
      </template>
    </template>
    <template #default="{ study }">
      <StudyStanding :study />
      <EmptyState v-if="!studies.rated" :icon="Award" title="No ratings yet">
        The gold set and the annotators' agreement appear here with the first ratings.
        <template #actions><AppButton variant="primary" @click="goTo('rate')">Start rating</AppButton></template>
      </EmptyState>
      <InlineNotice v-else-if="gold.error">{{ gold.error }}</InlineNotice>
      <template v-else-if="files">
        <div class="row tools toolbar">
          <SegmentedControl v-model="view" label="View" :segments />
          <div v-if="view !== 'versions'" class="row">
            <RuleFields />
            <UndoButtons :steps="gold.choices" @undo="gold.undo" @redo="gold.redo" />
          </div>
          <div class="row">
            <AppButton :icon="Repeat" :disabled="!ready" label="Next round…" folds @click="dialog = 'round'" />
            <AppButton :icon="Snowflake" :disabled="!ready" label="Freeze…" folds @click="dialog = 'freeze'" />
            <AppButton
              v-if="isOfTerms"
              :icon="BookDown"
              :disabled="!ready"
              label="To the lexicon…"
              folds
              @click="dialog = 'lexicon'"
            />
          </div>
        </div>
        <component :is="VIEWS[view]" v-if="gold.set" :key="study.id" :set="gold.set" />
        <component
          :is="RESULT_VIEWS[view]"
          v-else-if="gold.results"
          :key="`results of ${study.id}`"
          :results="gold.results"
        />
        <WriteBackDialog v-if="dialog === 'lexicon'" :study @close="dialog = undefined" />
        <NextRoundDialog v-if="dialog === 'round'" :study @close="dialog = undefined" />
      </template>
      <p v-else class="muted waiting" role="status">Analysing the ratings…</p>
    </template>
  </StudyFrame>
  <ImportRatingsDialog v-if="imported" :path="imported" @close="imported = undefined" />
  <NameDialog
    v-if="dialog === 'freeze'"
    title="Freeze this gold set"
    description="A version keeps the terms, ratings and agreement as they are now, whatever happens to the study."
    action="Freeze"
    :initial="`Version ${gold.versionNames.length + 1}`"
    @save="freeze"
    @close="dialog = undefined"
  />
</template>

<style scoped>
.tools {
  justify-content: space-between;
}

.waiting {
  margin: auto;
}
</style>
