import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Treatment } from '#shared/ratings/analysis/aggregate';
import type { RatingAnalysis } from '#shared/ratings/gold/analyse';
import { foldChoices } from '#shared/ratings/gold/events';
import { disputedTerms, type GoldSet } from '#shared/ratings/gold/gold-set';
import { adjudicated, itemsInDoubt, optionsOf, studyGoldSet } from '#shared/ratings/gold/study-gold';
import { sameText } from '#shared/text/typed-list';
import { UserError } from '#shared/user-error';
import { useEventLog } from '../db/use-event-log';
import { call } from '../engine';
import { currentScreen } from '../frame/navigation';
import { curator } from '../frame/preferences';
import { useStudies } from '../rate/store';
import { useJob } from '../ui/use-job';

export type GoldView = 'terms' | 'documents' | 'agreement' | 'annotators' | 'adjudicate' | 'versions';

/** The gold set of the current study, and the choices that make it. */
export const useGold = defineStore('gold', () => {
  const studies = useStudies();
  const events = useEventLog('goldEvents', () => studies.current?.id, curator, foldChoices);
  const { saved: choices, append: record } = events;
  const view = ref<GoldView>('terms');

  const job = useJob();
  /** The last analysis stays on the screen while the next is made, unless it is of another study. */
  const latest = shallowRef<{ studyId: string; analysis: RatingAnalysis; unadjudicated: GoldSet }>();
  const shown = computed(() => (latest.value?.studyId === studies.current?.id ? latest.value : undefined));
  const set = computed(
    () => shown.value && studies.current && adjudicated(shown.value.unadjudicated, studies.current, choices.value),
  );

  // Nothing is analysed while someone rates, and an adjudication changes neither the answers nor the options.
  const answers = computed(() => (currentScreen.value === 'gold' && events.ready.value ? studies.answers : undefined));
  const optionsKey = () => JSON.stringify(studies.current && optionsOf(studies.current, choices.value));
  watch([answers, () => studies.current, optionsKey], refresh, { immediate: true });

  async function refresh() {
    job.cancel();
    if (!answers.value) return;
    const found = await job.run('Analysing the ratings', ({ signal }) => work(choices.value, signal));
    if (found) latest.value = found;
  }

  /** The window gets a turn between the steps, each of which takes tens of milliseconds in a large study. */
  async function work(chosen: typeof choices.value, signal: AbortSignal) {
    await scheduler.yield();
    signal.throwIfAborted();
    const { current: study, responses } = studies;
    if (!study || !responses) return undefined;
    const analysis = await call('analyseRatings', { table: responses.table, ...optionsOf(study, chosen) }, { signal });
    await scheduler.yield();
    const unadjudicated = studyGoldSet(study, responses, analysis);
    await scheduler.yield();
    return { studyId: study.id, analysis, unadjudicated };
  }

  /** The gold set as it would be if an annotator were treated so. */
  async function preview(annotatorId: string, treatment: Treatment, signal: AbortSignal) {
    const treatments = new Map(choices.value.treatments).set(annotatorId, treatment);
    const found = await work({ ...choices.value, treatments }, signal);
    return found && studies.current && adjudicated(found.unadjudicated, studies.current, choices.value);
  }

  async function freeze(name: string) {
    if (choices.value.versions.some(({ set: { version } }) => sameText(version.name, name))) {
      throw new UserError(`This study already has a version named “${name}”.`);
    }
    if (set.value) await record({ kind: 'freeze', name, set: set.value });
  }

  return {
    view,
    choices,
    set,
    /** Whether `set` has caught up with the ratings and the choices. */
    settled: computed(() => set.value !== undefined && !job.progress.value && !job.error.value),
    error: job.error,
    disputed: computed(() => (set.value ? disputedTerms(set.value) : [])),
    inDoubt: computed(() => {
      const { current, answers } = studies;
      return current && answers && shown.value && itemsInDoubt(current, answers, shown.value.analysis, choices.value);
    }),
    preview,
    record,
    freeze,
    undo: events.undo,
    redo: events.redo,
  };
});
