<script setup lang="ts">
import { Award, FileUp, Repeat, Snowflake } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { concernsAbout } from '#shared/ratings/gold/gold-set';
import { choosePaths } from '../engine';
import ExportMenu from '../frame/ExportMenu.vue';
import { goTo } from '../frame/navigation';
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
import { goldFiles, usePseudonyms } from './gold-files';
import ImportRatingsDialog from './ImportRatingsDialog.vue';
import NextRoundDialog from './NextRoundDialog.vue';
import RuleFields from './RuleFields.vue';
import { useGold, type GoldView } from './store';
import TermsView from './TermsView.vue';
import VersionsView from './VersionsView.vue';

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

const gold = useGold();
const studies = useStudies();
// On this screen a plain U withdraws an adjudication.
useShortcuts('Gold', undoShortcuts(gold.undo, gold.redo, { letters: false }));
const dialog = ref<'round' | 'freeze'>();
const ready = computed(() => gold.settled && Boolean(gold.set?.raw.values.length));

const segments = computed((): { id: GoldView; label: string; count?: number }[] => {
  const flagged = gold.set?.annotators.filter((annotator) => concernsAbout(annotator).length > 0).length;
  return [
    { id: 'terms', label: 'Terms' },
    ...(gold.set?.documents.length ? [{ id: 'documents' as const, label: 'Documents' }] : []),
    { id: 'agreement', label: 'Agreement' },
    { id: 'annotators', label: flagged ? `Annotators (${flagged} flagged)` : 'Annotators' },
    { id: 'adjudicate', label: 'Adjudicate', count: gold.disputed.filter((term) => !term.adjudication).length },
    { id: 'versions', label: 'Versions', count: gold.choices.versions.length },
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
      <template v-if="gold.set">
        <AppButton :icon="Repeat" :disabled="!ready" @click="dialog = 'round'">Next round…</AppButton>
        <AppButton :icon="Snowflake" :disabled="!ready" @click="dialog = 'freeze'">Freeze…</AppButton>
        <ExportMenu :groups="goldFiles(gold.set)" :disabled="!ready" />
        <label class="row" title="Exports say Annotator 1, 2 and so on in place of people's names">
          <input v-model="usePseudonyms" type="checkbox" />Pseudonymise exports
        </label>
      </template>
    </template>
    <template #default="{ study }">
      <EmptyState v-if="!studies.rated" :icon="Award" title="No ratings yet">
        The gold set and the annotators' agreement appear here with the first ratings.
        <template #actions><AppButton variant="primary" @click="goTo('rate')">Start rating</AppButton></template>
      </EmptyState>
      <InlineNotice v-else-if="gold.error">{{ gold.error }}</InlineNotice>
      <template v-else-if="gold.set">
        <div class="row tools toolbar">
          <SegmentedControl v-model="view" label="View" :segments />
          <div v-if="view !== 'versions'" class="row">
            <RuleFields />
            <UndoButtons :steps="gold.choices" @undo="gold.undo" @redo="gold.redo" />
          </div>
        </div>
        <component :is="VIEWS[view]" :key="study.id" :set="gold.set" />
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
    :initial="`Version ${gold.choices.versions.length + 1}`"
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
