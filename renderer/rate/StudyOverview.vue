<script setup lang="ts">
import { Award, Download, FileInput, FileOutput, Pencil, UserRoundPlus } from 'lucide-vue-next';
import { computed, ref, shallowRef } from 'vue';
import { labelStudioFiles } from '#shared/formats/ratings/label-studio/tasks';
import { assignmentsOf, firstRoundRatings } from '#shared/ratings/assignment';
import { lastRound, type Assignment, type Study } from '#shared/ratings/study';
import DropZone from '../corpus/DropZone.vue';
import { choosePaths } from '../engine';
import ExportMenu from '../frame/ExportMenu.vue';
import { goTo } from '../frame/navigation';
import { useProjects } from '../projects/store';
import AppButton from '../ui/AppButton.vue';
import { counted } from '../ui/counts';
import NameDialog from '../ui/NameDialog.vue';
import AssignmentList from './AssignmentList.vue';
import { mergeFiles, type MergeResult } from './merge-files';
import MergeReport from './MergeReport.vue';
import { exportPackets } from './packets';
import { useStudies } from './store';
import WordingDialog from './WordingDialog.vue';

const { study } = defineProps<{ study: Study }>();
defineEmits<{ choose: [assignment: Assignment] }>();
const studies = useStudies();
const projects = useProjects();
const dialog = ref<'annotator' | 'wording'>();
const merged = shallowRef<MergeResult[]>();

const rounds = computed(() => Array.from({ length: lastRound(study) }, (_, back) => lastRound(study) - back));
const unfinished = computed(() =>
  study.assignments.filter(({ id, itemIds }) => (studies.answers?.get(id)?.size ?? 0) < itemIds.length),
);
const waiting = computed(() => study.annotators.filter((each) => assignmentsOf(study, each).length === 0));

const design = computed(() => {
  const { overlap, practice, checks, repeatShare } = study;
  const ratings = counted(firstRoundRatings(study), 'rating');
  return [
    { all: 'Everyone rates every term', balanced: `${ratings} a term`, rounds: `In rounds, from ${ratings} a term` }[
      overlap.kind
    ],
    practice.length > 0 && counted(practice.length, 'practice item'),
    checks.length > 0 && counted(checks.length, 'check item'),
    repeatShare > 0 && `${Math.round(repeatShare * 100)}% repeated`,
  ].filter(Boolean);
});

const labelStudio = computed(() =>
  labelStudioFiles
    .filter(({ id }) => id !== 'key' || study.documents.length > 0)
    .map(({ id, label, extension, write }) => ({
      label,
      extension,
      name: `${study.name} ${id}`,
      write: () => write(study, projects.current?.contentNotice),
    })),
);

async function merge(paths: string[]) {
  if (paths.length > 0) merged.value = await mergeFiles(paths);
}

async function chooseReturned() {
  const filters = [{ name: 'Ratings files', extensions: ['json'] }];
  await merge(await choosePaths({ kind: 'files', title: 'Merge returned files', filters }));
}
</script>

<template>
  <DropZone class="overview" label="Merge returned files" @paths="merge">
    <div class="page">
      <div>
        <h2>{{ counted(study.items.length, 'term') }}, {{ counted(study.annotators.length, 'annotator') }}</h2>
        <p class="muted">{{ study.origin }}</p>
        <p class="muted">{{ design.join(' · ') }}</p>
      </div>
      <div class="steps">
        <section class="field">
          <h3>Send packets</h3>
          <p class="muted">One file for each annotator. It opens in a browser, with no install and no network.</p>
          <AppButton
            variant="primary"
            :icon="FileOutput"
            :disabled="unfinished.length === 0"
            @click="exportPackets(unfinished)"
          >
            Export packets…
          </AppButton>
        </section>
        <section class="field">
          <h3>Take ratings back</h3>
          <p class="muted">Choose the files that annotators return, or drop them here. Merging one twice is safe.</p>
          <AppButton :icon="FileInput" @click="chooseReturned">Merge returned files…</AppButton>
        </section>
      </div>
      <section v-for="round in rounds" :key="round" class="field">
        <h3>{{ rounds.length > 1 ? `Round ${round}` : 'Annotators' }}</h3>
        <p v-if="round === rounds[0]" class="muted">They can also rate on this computer, and stop at any time.</p>
        <AssignmentList :study :round @choose="$emit('choose', $event)" />
      </section>
      <p v-if="waiting.length > 0" class="muted">
        Nothing to rate until the next round: <bdi>{{ waiting.map(({ name }) => name).join(', ') }}</bdi>
      </p>
      <div class="row">
        <AppButton variant="quiet" :icon="UserRoundPlus" @click="dialog = 'annotator'">Add an annotator</AppButton>
        <AppButton variant="quiet" :icon="Pencil" @click="dialog = 'wording'">Edit the instructions</AppButton>
        <ExportMenu :groups="[labelStudio]"
          ><AppButton variant="quiet" :icon="Download">Label Studio</AppButton></ExportMenu
        >
        <span class="grow" />
        <AppButton v-if="studies.rated" :icon="Award" @click="goTo('gold')">See the gold set</AppButton>
      </div>
    </div>
    <NameDialog
      v-if="dialog === 'annotator'"
      title="Add an annotator"
      action="Add"
      @save="studies.addAnnotator"
      @close="dialog = undefined"
    />
    <WordingDialog v-if="dialog === 'wording'" :study @close="dialog = undefined" />
    <MergeReport v-if="merged" :results="merged" @close="merged = undefined" />
  </DropZone>
</template>

<style scoped>
.overview {
  flex: 1;
  min-height: 0;
}

.page {
  display: grid;
  grid-template-columns: minmax(0, 720px);
  place-content: start center;
  gap: var(--space-5);
  height: 100%;
  overflow-y: auto;
  padding: var(--space-6) var(--space-5) var(--space-5);
}

h2 {
  font-size: var(--text-xl);
}

.steps {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-4);
}

.steps section {
  grid-template-rows: auto 1fr auto;
  justify-items: start;
  padding: var(--space-4);
  border-radius: var(--radius-lg);
  background: var(--surface-sunken);
}

.steps p {
  margin-bottom: var(--space-2);
}
</style>
