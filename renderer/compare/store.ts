import { computedAsync } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { Report } from '#shared/report/report';
import { created } from '#shared/record-parts';
import type { ComparisonRecord } from '#shared/storage/project-records';
import { UserError } from '#shared/user-error';
import { useCorpus } from '../corpus/store';
import { useCollection } from '../db/use-collection';
import { useRecords } from '../db/use-records';
import { call } from '../engine';
import { useLongJob } from '../frame/long-jobs';
import { useProjects } from '../projects/store';
import { notifyError } from '../ui/notices';
import type { JobControls } from '../ui/use-job';
import { useSetup } from './setup-store';

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The project's comparisons of one subject, and the results of the open one. A run goes on behind other screens. */
export const useComparisons = defineStore('comparisons', () => {
  const projects = useProjects();
  const corpus = useCorpus();
  const setup = useSetup();
  const stored = useRecords('comparisons', () => projects.current?.id);
  const records = computed(() => stored.records.value?.filter(({ subject }) => subject === setup.subject));
  const comparisons = useCollection(
    { ...stored, records },
    projects.choice(() => `${setup.subject}Comparison` as const),
  );
  const { current } = comparisons;
  const results = useRecords('comparisonResults', () => current.value?.id);
  const resultOf = (analysis: string) => results.records.value?.find((each) => each.analysis === analysis);

  const everyAnalysis = computedAsync(() => call('listAnalyses', {}), [], { onError: notifyError });
  const analyses = computed(() => everyAnalysis.value.filter(({ subject }) => subject === setup.subject));
  const chosenId = ref<string>();
  const shown = computed(() => analyses.value.find(({ id }) => id === chosenId.value) ?? analyses.value.at(0));

  const job = useLongJob('The comparison');
  const running = ref<string>();
  watch(
    [() => setup.scope, () => setup.settings, () => corpus.contrasted, current],
    () => (job.error.value = undefined),
  );

  /** The open comparison's settings, or the project's data, are no longer those on the screen. */
  const outdated = computed(() =>
    Boolean(current.value && setup.request && !same(current.value.request, setup.request)),
  );

  /** A comparison with these very inputs and options, on this very version: one that is kept, or else a new one. */
  async function prepare(request: ComparisonRecord['request'], controls: JobControls): Promise<ComparisonRecord> {
    const { subject, settings, summary, goldSet, seeds } = setup;
    const fresh = {
      ...created(),
      projectId: projects.current?.id ?? '',
      subject,
      summary,
      request,
      name: `Comparison ${(records.value?.length ?? 0) + 1}`,
      settings: { ...settings, goldSet: goldSet?.id, ...(setup.ofTerms && { seeds }) },
    };
    const { format, version, madeWith, language, inputs } = await call(
      'recordRun',
      { ...request, results: {} },
      controls,
    );
    const provenance = { format, version, madeWith, language, inputs };
    const twin = comparisons.all.value.find((each) => same([each.request, each.provenance], [request, provenance]));
    return twin ?? { ...fresh, provenance };
  }

  async function analyse({ request }: ComparisonRecord, analysis: string, controls: JobControls, prefix = '') {
    running.value = analysis;
    const onProgress: JobControls['onProgress'] = (progress) => {
      controls.onProgress({ ...progress, stage: prefix + progress.stage });
    };
    onProgress({ stage: 'Starting' });
    return call('compare', { ...request, analysis }, { ...controls, onProgress });
  }

  const keep = ({ id }: ComparisonRecord, analysis: string, result: { report: Report } | { refusal: string }) =>
    results.put({ ...created(), id: `${id} ${analysis}`, comparisonId: id, analysis, ...result });

  /** One analysis that cannot run does not hold up the others. */
  async function analyseAndKeep(comparison: ComparisonRecord, analysis: string, controls: JobControls, prefix = '') {
    const result = await analyse(comparison, analysis, controls, prefix).then(
      (report) => ({ report }),
      (error: unknown) => {
        if (error instanceof UserError) return { refusal: error.message };
        throw error;
      },
    );
    await keep(comparison, analysis, result);
  }

  /** Runs every analysis. Nothing is kept unless the first, which checks the gold set and the seeds, succeeds. */
  async function compare() {
    const request = setup.request;
    const all = analyses.value;
    if (!request || all.length === 0) return;
    const prefixOf = (place: number) => (all.length > 1 ? `${all[place].label} (${place + 1} of ${all.length}): ` : '');
    running.value = undefined;
    await job.run('Reading the corpus', async (controls) => {
      const comparison = await prepare(request, controls);
      const report = await analyse(comparison, all[0].id, controls, prefixOf(0));
      if (!stored.records.value?.some(({ id }) => id === comparison.id)) await stored.put(comparison);
      if (comparison.subject === setup.subject) comparisons.open(comparison);
      await keep(comparison, all[0].id, { report });
      for (let place = 1; place < all.length; place++) {
        await analyseAndKeep(comparison, all[place].id, controls, prefixOf(place));
      }
    });
  }

  /** Adds one analysis to the open comparison, on that comparison's own inputs. */
  async function complete(analysis: string) {
    const comparison = current.value;
    if (comparison) await job.run('Starting', (controls) => analyseAndKeep(comparison, analysis, controls));
  }

  /** Its settings come back with it. */
  function open(comparison: ComparisonRecord) {
    comparisons.open(comparison);
    setup.change({ word: undefined, ...comparison.settings });
  }

  return {
    ...comparisons,
    open,
    outdated,
    analyses,
    shown,
    resultOf,
    compare,
    complete,
    progress: job.progress,
    error: job.error,
    cancel: job.cancel,
    resultsLoaded: computed(() => results.records.value !== undefined),
    reports: computed(() => analyses.value.flatMap(({ id }) => resultOf(id)?.report ?? [])),
    running: computed(() => job.progress.value && running.value),
    show: (analysis: string) => (chosenId.value = analysis),
  };
});
