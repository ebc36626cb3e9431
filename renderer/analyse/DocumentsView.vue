<script setup lang="ts">
import { FileDown } from 'lucide-vue-next';
import { computed, ref, watch } from 'vue';
import { categoriesIn } from '#shared/dictionary/categories';
import DocumentViewer from '../corpus/DocumentViewer.vue';
import { usePretrained } from '../corpus/pretrained-store';
import PretrainedOffer from '../corpus/PretrainedOffer.vue';
import { useLexicons } from '../curation/store';
import { call, saveScores } from '../engine';
import { useLongJob } from '../frame/long-jobs';
import { useProjects } from '../projects/store';
import AppButton from '../ui/AppButton.vue';
import AppMenu from '../ui/AppMenu.vue';
import ContentVeil from '../ui/ContentVeil.vue';
import { notify } from '../ui/notices';
import SegmentedControl from '../ui/SegmentedControl.vue';
import { useLatestAnswer } from '../ui/use-latest-answer';
import AnswerState from './AnswerState.vue';
import PageButtons from './PageButtons.vue';
import { useAnalysis } from './store';

const PAGE = 100;
const SEGMENTS = [
  { id: 'counts' as const, label: 'By counts' },
  { id: 'meaning' as const, label: 'By meaning' },
];

const projects = useProjects();
const lexicons = useLexicons();
const analysis = useAnalysis();
const model = usePretrained();
const by = ref<'counts' | 'meaning'>('counts');
const order = ref<string>();
const from = ref(0);
const opened = ref<number>();
const saving = useLongJob('Saving the scores');

watch([by, order], () => (from.value = 0), { flush: 'sync' });
const { answer, error, progress } = useLatestAnswer(
  'Scoring documents',
  () => {
    if (!analysis.scoring) return undefined;
    const known = categoriesIn(analysis.scoring.entries).names.find((name) => name === order.value);
    const request = { ...analysis.scoring, by: by.value, order: known, from: from.value, count: PAGE };
    return { request, hasModel: model.isThere };
  },
  ({ request }, controls) => call('listScores', request, controls),
);
const isReading = computed(() => by.value === 'meaning' && progress.value?.fraction !== undefined);
const page = computed(() => (answer.value?.by === by.value && !isReading.value ? answer.value : undefined));

async function save(format: 'csv' | 'xlsx') {
  const request = analysis.scoring && { ...analysis.scoring, by: by.value };
  const name = `${lexicons.current?.name} scores`;
  const path =
    request && (await saving.run('Writing scores', (controls) => saveScores(name, format, request, controls)));
  if (path) notify(`Saved ${path}`);
}

const files = (['csv', 'xlsx'] as const).map((format) => ({
  label: `All scores as ${format.toUpperCase()}`,
  description: "A row for each document, with all the corpus's columns",
  run: () => save(format),
}));
</script>

<template>
  <div class="row toolbar">
    <SegmentedControl v-model="by" label="Scoring" :segments="SEGMENTS" />
    <span class="grow" />
    <PageButtons v-if="page" v-model="from" :total="page.total" :size="PAGE" />
    <AppMenu :groups="[files]">
      <AppButton :icon="FileDown" :disabled="saving.progress.value !== undefined">Save scores</AppButton>
    </AppMenu>
    <AnswerState class="saving" :error="saving.error.value" :progress="saving.progress.value" @cancel="saving.cancel" />
  </div>
  <ContentVeil v-if="page" :notice="projects.current?.contentNotice" subject="Scores" keyed>
    <div :key="from" class="viewport" tabindex="0">
      <table aria-label="Scores">
        <thead>
          <tr>
            <th scope="col" class="text">Document</th>
            <th scope="col">Category</th>
            <th
              v-for="name in page.categories"
              :key="name"
              scope="col"
              class="numeric"
              :aria-sort="name === order ? 'descending' : undefined"
            >
              <button @click="order = name === order ? undefined : name">
                <bdi>{{ name }}</bdi>
              </button>
            </th>
            <th scope="col" class="numeric">Words</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in page.documents" :key="row.document">
            <th scope="row" class="text">
              <button dir="auto" :title="`Open ${row.id}`" @click="opened = row.document">
                {{ row.title ?? (row.text.trim() || row.id) }}
              </button>
            </th>
            <td>
              <bdi>{{ row.category ?? '–' }}</bdi>
            </td>
            <td
              v-for="(score, i) in row.scores"
              :key="i"
              :class="['numeric', page.categories[i] === row.category ? 'best' : { muted: score <= 0 }]"
            >
              {{ page.by === 'counts' ? score : score.toFixed(2) }}
            </td>
            <td class="numeric muted">{{ row.words }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </ContentVeil>
  <div v-else class="grow waiting">
    <AnswerState :error :progress :on-cancel="by === 'meaning' ? () => (by = 'counts') : undefined" />
  </div>
  <p class="muted small note">
    <template v-if="by === 'counts'">A score is the number of hits. A tie gives no category.</template>
    <template v-else
      >A score says how far a document leans to a category, even without any of its terms. Hits add to it.</template
    >
    Click a category to see its highest scores first.
  </p>
  <PretrainedOffer v-if="by === 'meaning'"
    >A model of meaning reads whole sentences, and scores them better.</PretrainedOffer
  >
  <DocumentViewer
    v-if="opened !== undefined"
    :document="opened"
    :entries="analysis.counting?.entries"
    @close="opened = undefined"
  />
</template>

<style scoped>
.saving {
  width: 100%;
}

.waiting {
  padding: var(--space-5);
}

.note {
  padding: var(--space-2) var(--space-4);
  border-top: 1px solid var(--border);
}

table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  padding: var(--space-1) var(--space-2);
  border-bottom: 1px solid var(--border);
  font-weight: 400;
  text-align: start;
  vertical-align: top;
  white-space: nowrap;
}

tr > :last-child {
  padding-inline-end: var(--space-4);
}

thead th {
  position: sticky;
  top: 0;
  background: var(--surface-sunken);
  color: var(--text-muted);
  font-size: var(--text-sm);
  font-weight: 600;
}

tbody tr:hover {
  background: var(--surface-hover);
}

.text {
  width: 100%;
  min-width: 240px;
  padding-inline-start: var(--space-4);
  white-space: normal;
}

.text button {
  width: 100%;
  overflow-wrap: anywhere;
  text-align: start;
}

.numeric {
  font-variant-numeric: tabular-nums;
  text-align: end;
}

.best {
  font-weight: 600;
}

[aria-sort] button::after {
  content: ' ↓' / '';
}
</style>
