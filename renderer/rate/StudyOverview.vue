<script setup lang="ts">
import { Award, Download, FileInput, FileOutput, Pencil, SpellCheck, UserRoundPlus } from 'lucide-vue-next';
import { computed, ref, shallowRef } from 'vue';
import { labelStudioFiles } from '#shared/formats/ratings/label-studio/tasks';
import { assignmentsOf, firstRoundRatings } from '#shared/ratings/assignment';
import { openAssignments } from '#shared/ratings/gold/standing';
import { kindOf, unitOf } from '#shared/ratings/kinds';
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
import { useGold } from './gold-store';
import CorrectionsDialog from './making/CorrectionsDialog.vue';
import WordingDialog from './making/WordingDialog.vue';
import { mergeFiles, type MergeResult } from './merge-files';
import MergeReport from './MergeReport.vue';
import { exportPackets } from './packets';
import StudyStanding from './standing/StudyStanding.vue';
import { useStudies } from './store';

const { study } = defineProps<{ study: Study }>();
defineEmits<{ choose: [assignment: Assignment] }>();
const studies = useStudies();
const gold = useGold();
const projects = useProjects();
const dialog = ref<'annotator' | 'wording' | 'corrections'>();
const merged = shallowRef<MergeResult[]>();

const rounds = computed(() => Array.from({ length: lastRound(study) }, (_, back) => lastRound(study) - back));
const unfinished = computed(() => (studies.answers ? openAssignments(study, studies.answers, gold.choices) : []));
const waiting = computed(() => study.annotators.filter((each) => assignmentsOf(study, each).length === 0));

const design = computed(() => {
  const { overlap, practice, checks, repeatShare } = study;
  const kind = kindOf(study);
  const unit = kind.perScreen > 1 ? 'tuple' : unitOf(study);
  const each = `${counted(firstRoundRatings(study), kind.noun)} a ${unit}`;
  return [
    kind.label,
    { all: `Everyone rates every ${unit}`, balanced: each, rounds: `In rounds, from ${each}` }[overlap.kind],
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
        <h2>{{ counted(study.items.length, unitOf(study)) }}, {{ counted(study.annotators.length, 'annotator') }}</h2>
        <p class="muted">{{ study.origin }}</p>
        <p class="muted">{{ design.join(' · ') }}</p>
      </div>
      <StudyStanding class="standing" :study />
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
        Nothing to rate until the next round:
        <template v-for="({ id, name }, i) in waiting" :key="id"
          >{{ i > 0 ? ', ' : '' }}<bdi>{{ name }}</bdi></template
        >
      </p>
      <div class="row wrap">
        <AppButton variant="quiet" :icon="UserRoundPlus" @click="dialog = 'annotator'">Add an annotator</AppButton>
        <AppButton variant="quiet" :icon="Pencil" @click="dialog = 'wording'">Edit the instructions</AppButton>
        <AppButton variant="quiet" :icon="SpellCheck" @click="dialog = 'corrections'"
          >Correct terms and names</AppButton
        >
        <ExportMenu v-if="!study.question" :groups="[labelStudio]"
          ><AppButton variant="quiet" :icon="Download">Label Studio</AppButton></ExportMenu
        >
        <span class="grow" />
        <AppButton v-if="studies.rated" :icon="Award" @click="goTo('gold')"
          >See the {{ study.question ? 'results' : 'gold set' }}</AppButton
        >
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
    <CorrectionsDialog v-if="dialog === 'corrections'" :study @close="dialog = undefined" />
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

.standing {
  border-radius: var(--radius-lg);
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
