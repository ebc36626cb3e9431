import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Treatment } from '#shared/ratings/analysis/aggregate';
import { choicesOf } from '#shared/ratings/choice-table';
import { foldChoices } from '#shared/ratings/gold/events';
import { disputedTerms, type GoldSet } from '#shared/ratings/gold/gold-set';
import type { ChoiceAnalysis } from '#shared/ratings/gold/results';
import { standingOf } from '#shared/ratings/gold/standing';
import { adjudicated, optionsOf, studyGoldSet } from '#shared/ratings/gold/study-gold';
import { resultOptionsOf, studyResults } from '#shared/ratings/gold/study-results';
import { sameText } from '#shared/text/typed-list';
import { UserError } from '#shared/user-error';
import { useEventLog } from '../db/use-event-log';
import { call } from '../engine';
import { currentScreen, goTo } from '../frame/navigation';
import { curator } from '../frame/preferences';
import { useJob } from '../ui/use-job';
import { useStudies } from './store';

export type GoldView = 'terms' | 'documents' | 'agreement' | 'annotators' | 'adjudicate' | 'versions';

/** Before adjudication: a gold set for a study on the scale, and an analysis for any other. */
interface Analysed {
  studyId: string;
  inDoubt: number[];
  set?: GoldSet;
  analysis?: ChoiceAnalysis;
}

/** What the answers of the current study come to, the choices that make it so, and where the study stands. */
export const useGold = defineStore('gold', () => {
  const studies = useStudies();
  const events = useEventLog('goldEvents', () => studies.current?.id, curator, foldChoices);
  const { saved: choices, append: record } = events;
  const view = ref<GoldView>('terms');
  /** The place of a term that was sent to be adjudicated, though nobody disputes it. */
  const picked = ref<number>();
  watch([() => studies.current?.id, view], ([, now]) => now === 'adjudicate' || (picked.value = undefined));

  const job = useJob();
  /** The last analysis stays on the screen while the next is made, unless it is of another study. */
  const latest = shallowRef<Analysed>();
  const shown = computed(() => (latest.value?.studyId === studies.current?.id ? latest.value : undefined));
  const setOf = (found?: Analysed) =>
    found?.set && studies.current && adjudicated(found.set, studies.current, choices.value);
  const set = computed(() => setOf(shown.value));
  const results = computed(
    () =>
      shown.value?.analysis && studies.current && studyResults(studies.current, shown.value.analysis, choices.value),
  );

  // Nothing is analysed while someone rates, and an adjudication changes neither the answers nor the options.
  const isWatched = () => currentScreen.value === 'gold' || (currentScreen.value === 'rate' && !studies.sitting);
  const answers = computed(() => (isWatched() && events.ready.value ? studies.answers : undefined));
  const optionsKey = () =>
    JSON.stringify([studies.current && optionsOf(studies.current, choices.value), choices.value.labelRule]);
  watch([answers, () => studies.current, optionsKey], refresh, { immediate: true });

  const standing = computed(
    () =>
      studies.current &&
      answers.value &&
      shown.value &&
      standingOf(studies.current, answers.value, shown.value.inDoubt, choices.value),
  );
  const disputed = computed(() => {
    const stranded = new Set(standing.value?.doubts.stranded);
    const wanted = studies.current?.items.flatMap(({ id }, place) =>
      stranded.has(id) || place === picked.value ? [place] : [],
    );
    return set.value ? disputedTerms(set.value, new Set(wanted)) : [];
  });

  async function refresh() {
    job.cancel();
    if (!answers.value) return;
    const found = await job.run('Analysing the ratings', ({ signal }) => work(choices.value, signal));
    if (found) latest.value = found;
  }

  /** The window gets a turn between the steps, each of which takes tens of milliseconds in a large study. */
  async function work(chosen: typeof choices.value, signal: AbortSignal): Promise<Analysed | undefined> {
    await scheduler.yield();
    signal.throwIfAborted();
    const study = studies.current;
    if (study?.question && studies.answers) {
      const table = choicesOf(study, study.question, studies.answers);
      const analysis = await call('analyseChoices', { table, ...resultOptionsOf(study, chosen) }, { signal });
      return { studyId: study.id, inDoubt: analysis.inDoubt, analysis };
    }
    const { responses } = studies;
    if (!study || !responses) return undefined;
    const analysis = await call('analyseRatings', { table: responses.table, ...optionsOf(study, chosen) }, { signal });
    await scheduler.yield();
    const unadjudicated = studyGoldSet(study, responses, analysis);
    await scheduler.yield();
    return { studyId: study.id, inDoubt: analysis.inDoubt, set: unadjudicated };
  }

  /** The gold set as it would be if an annotator were treated so. */
  async function preview(annotatorId: string, treatment: Treatment, signal: AbortSignal) {
    const treatments = new Map(choices.value.treatments).set(annotatorId, treatment);
    return setOf(await work({ ...choices.value, treatments }, signal));
  }

  const versionNames = computed(() => [
    ...choices.value.versions.map((each) => each.set.version.name),
    ...choices.value.frozen.map((each) => each.results.version.name),
  ]);

  async function freeze(name: string) {
    if (versionNames.value.some((other) => sameText(other, name))) {
      throw new UserError(`This study already has a version named “${name}”.`);
    }
    if (set.value) await record({ kind: 'freeze', name, set: set.value });
    else if (results.value) await record({ kind: 'freeze-results', name, results: results.value });
  }

  /** Opens the adjudicator's queue, at the term in this place if one is given. */
  function adjudicate(place?: number) {
    picked.value = place;
    view.value = 'adjudicate';
    goTo('gold');
  }

  return {
    view,
    picked,
    choices,
    set,
    results,
    standing,
    disputed,
    versionNames,
    /** Whether the analysis has caught up with the answers and the choices. */
    settled: computed(() => shown.value !== undefined && !job.progress.value && !job.error.value),
    error: job.error,
    preview,
    record,
    freeze,
    adjudicate,
    undo: events.undo,
    redo: events.redo,
  };
});
