<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { MOST_CATEGORIES, ratePlot } from '#shared/dictionary/analysis/rate-plot';
import { MEASURES, PERIODS } from '#shared/dictionary/analysis/requests';
import { MEASURE_LABELS, rateRows, ratesTable } from '#shared/dictionary/analysis/tables';
import { COLORS } from '#shared/report/plot-options';
import { useCorpus } from '../corpus/store';
import { useLexicon } from '../curation/store';
import { call } from '../engine';
import ReportSection from '../frame/ReportSection.vue';
import ReportTable from '../frame/ReportTable.vue';
import PlotFigure from '../ui/PlotFigure.vue';
import { plotExports } from '../ui/plots';
import ScrollingPage from '../ui/ScrollingPage.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';
import SeriesChoice from '../ui/SeriesChoice.vue';
import { useLatestAnswer } from '../ui/use-latest-answer';
import AnswerState from './AnswerState.vue';
import DrivingTerms from './DrivingTerms.vue';
import type { Sentences } from './sentences';
import SentencesDialog from './SentencesDialog.vue';
import { useAnalysis } from './store';

const SEGMENTS = MEASURES.map((id) => ({ id, label: MEASURE_LABELS[id] }));

const corpus = useCorpus();
const lexicon = useLexicon();
const analysis = useAnalysis();
const sentences = shallowRef<Sentences>();
const { answer, error, progress } = useLatestAnswer(
  'Counting hits',
  () => analysis.counting && { ...analysis.counting, ...analysis.grouping, measure: analysis.measure },
  async (request, controls) => ({ request, rates: await call('categoryRates', request, controls) }),
);
const rates = computed(() => answer.value?.rates);

const plotted = computed({
  get() {
    const all = rates.value?.categories ?? [];
    const chosen = all.filter((name) => analysis.plotted?.includes(name));
    return chosen.length > 0 ? chosen : all.slice(0, MOST_CATEGORIES);
  },
  set: (names) => (analysis.plotted = names),
});
const colors = computed(() => plotted.value.map((name) => lexicon.saved.categories.get(name)?.color ?? COLORS[7]));
const plot = computed(() => rates.value && ratePlot(rates.value, plotted.value, colors.value));
const table = computed(() => rates.value && ratesTable(rates.value));
const rows = computed(() => (rates.value ? rateRows(rates.value) : []));

function show(subject: { category: string; group?: string; except?: string; term?: string; onlyNegated?: boolean }) {
  if (!answer.value) return;
  const { corpus: applied, entries, column, over } = answer.value.request;
  sentences.value = {
    title: `Hits of ${subject.term ?? subject.category} in ${subject.group ?? `all but ${subject.except}`}`,
    noun: 'hit',
    ask: (page, controls) =>
      call('listHits', { corpus: applied, entries, column, over, ...subject, ...page }, controls),
  };
}

function pick(datum: number) {
  const { category, group } = plot.value?.data[datum] ?? {};
  if (category !== undefined) show({ category, group });
}

function opens(row: number, column: number) {
  const { group, rate } = rows.value[row];
  const label = column === 0 ? undefined : table.value?.columns[column].label;
  const onlyNegated = label === 'Negated';
  if (onlyNegated ? rate.negated === 0 : label !== 'Hits' || rate.hits === 0) return undefined;
  return () => show({ category: rate.category, group: group.label, onlyNegated });
}
</script>

<template>
  <div class="row toolbar">
    <label for="analyse-grouping">Group by</label>
    <select id="analyse-grouping" v-model="analysis.grouping" class="input truncate">
      <option :value="{}">Nothing</option>
      <optgroup v-if="analysis.columns.length > 0" label="Column">
        <option v-for="column in analysis.columns" :key="column" :value="{ column }">{{ column }}</option>
      </optgroup>
      <optgroup v-if="corpus.summary?.hasDates" label="Time">
        <option v-for="over in PERIODS" :key="over" :value="{ over }">
          {{ over === 'auto' ? 'Time' : `Time: ${over}` }}
        </option>
      </optgroup>
    </select>
    <SegmentedControl v-model="analysis.measure" label="Measure" :segments="SEGMENTS" />
  </div>
  <ScrollingPage :aria-busy="progress !== undefined">
    <div v-if="answer && plot && table" class="stack sections">
      <ReportSection
        :title="plot.title"
        label="Plot"
        :files="plotExports('Plot', plot.title, plot.options, plot.caption)"
      >
        <PlotFigure :options="plot.options" :label="plot.title" @pick="pick" />
        <SeriesChoice
          v-if="answer.rates.categories.length > 1"
          v-model="plotted"
          label="Categories to plot"
          :names="answer.rates.categories"
          :fewest="1"
          :most="MOST_CATEGORIES"
        />
        <p class="muted small">
          Click a {{ answer.rates.period ? 'point' : 'bar' }} to read its sentences. {{ plot.caption }}
          <template v-if="lexicon.categories.length === 0">
            To measure several things at once, give the terms categories in the lexicon's table.
          </template>
          <template v-if="corpus.summary && analysis.columns.length === 0 && !corpus.summary.hasDates">
            To compare groups or periods, import a table that has more columns or dates.
          </template>
        </p>
      </ReportSection>
      <DrivingTerms
        v-if="answer.rates.groups.length > 1"
        :key="answer.rates.column ?? answer.rates.period"
        :request="answer.request"
        :rates="answer.rates"
        @show="show"
      />
      <ReportTable :key="table.title" :table :opens />
    </div>
    <AnswerState v-else :error :progress />
  </ScrollingPage>
  <SentencesDialog v-if="sentences" :sentences @close="sentences = undefined" />
</template>

<style scoped>
select {
  max-width: 220px;
  margin-inline-end: var(--space-2);
}

.sections {
  gap: var(--space-5);
  max-width: 1100px;
}
</style>
