import { useLocalStorage } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { PhraseVerdict } from '#shared/keyphrases/review/decisions';
import { phraseRows, phraseSpellingsOf } from '#shared/keyphrases/review/rows';
import { useCorpus } from '../corpus/store';
import { call } from '../engine';
import { currentScreen } from '../frame/navigation';
import { useProjects } from '../projects/store';
import { notify } from '../ui/notices';
import { stableComputed } from '../ui/stable-computed';
import { useAnswer } from '../ui/use-answer';
import { useLatestAnswer } from '../ui/use-latest-answer';
import { useKeyphraseDecisions } from './decision-store';
import { useKeyphraseModels } from './model-store';

/** The document under review, and its phrases. */
export const useReview = defineStore('keyphrase review', () => {
  const projects = useProjects();
  const corpus = useCorpus();
  const decisions = useKeyphraseDecisions();
  const models = useKeyphraseModels();
  const limit = useLocalStorage('keyphrases listed', 10);
  const place = projects.choice('keyphraseDocument');
  const document = computed({
    get: () => Math.min(place.value ?? 0, (corpus.summary?.documents ?? 1) - 1),
    set: (chosen) => (place.value = chosen),
  });
  /** No work is done while another screen is open. */
  const source = computed(() => (currentScreen.value === 'keyphrases' && corpus.summary ? corpus.corpus : undefined));

  const reading = useAnswer(
    'Opening the document',
    () => source.value && { corpus: source.value, documents: [document.value] },
    async (request, controls) => (await call('readDocuments', request, controls))[0],
  );
  const ranking = useAnswer(
    'Finding keyphrases',
    () =>
      source.value && !models.ranker.lacksModel
        ? {
            ...models.ranker.choice,
            corpus: source.value,
            from: document.value,
            count: 1,
            limit: limit.value,
          }
        : undefined,
    async (request, controls) => (await call('extractKeyphrases', request, controls)).documents.at(0)?.keyphrases,
  );
  const shown = reading.answer;
  const verdicts = computed(() => shown.value && decisions.review.documents.get(shown.value.fingerprint));

  const toPlace = stableComputed(() => {
    if (!source.value || !shown.value || ranking.progress.value) return undefined;
    const ranked = ranking.answer.value ?? [];
    const keyphrases = phraseSpellingsOf({ ranked, own: shown.value.own, verdicts: verdicts.value });
    return { corpus: source.value, document: shown.value.document, keyphrases, ranked };
  });
  const placing = useLatestAnswer(
    'Marking',
    () => toPlace.value,
    async ({ corpus, ranked, ...gold }, controls) => {
      const [placed] = await call('placePhrases', { corpus, gold: [gold] }, controls);
      return { document: gold.document, ranked, placed };
    },
  );
  const rows = computed(() => {
    const found = placing.answer.value;
    if (!found || found.document !== shown.value?.document || ranking.progress.value) return undefined;
    return phraseRows(found.placed, { ranked: found.ranked, own: shown.value.own, verdicts: verdicts.value });
  });

  /** The spelling of the row under the cursor, which stays there as rows come and go. */
  const pointed = ref<string>();
  const cursor = computed(() => Math.max(0, rows.value?.findIndex(({ phrase }) => phrase === pointed.value) ?? 0));
  const current = computed(() => rows.value?.at(cursor.value));
  watch(document, () => (pointed.value = undefined), { flush: 'sync' });
  const point = (phrase: string) => (pointed.value = phrase);
  const step = (by: number) => (pointed.value = (rows.value?.[cursor.value + by] ?? current.value)?.phrase);

  async function decide(verdict: PhraseVerdict) {
    if (!shown.value || !current.value) return;
    const decision = { fingerprint: shown.value.fingerprint, phrase: current.value.phrase, verdict };
    step(1);
    await decisions.decide(decision);
  }

  /** Accepts a phrase, under the spelling of its row if it has one. */
  async function add(typed: string) {
    const opened = shown.value;
    const listed = rows.value;
    if (!source.value || !opened || !listed) return;
    const gold = [{ document: opened.document, keyphrases: [typed] }];
    const [[{ key }]] = await call('placePhrases', { corpus: source.value, gold });
    const phrase = listed.find((row) => row.key === key)?.phrase ?? typed;
    await decisions.decide({ fingerprint: opened.fingerprint, phrase, verdict: 'accepted' });
    point(phrase);
  }

  const fingerprints = stableComputed(() => [...decisions.review.documents.keys()]);
  const locating = useLatestAnswer(
    'Finding the documents',
    () => source.value && { corpus: source.value, wanted: fingerprints.value },
    async (request, controls) =>
      new Map(
        (await call('locateDocuments', request, controls)).map((each) => [each.document, request.wanted[each.wanted]]),
      ),
  );
  const verdictsOn = (place: number) => decisions.review.documents.get(locating.answer.value?.get(place) ?? NaN);

  /** Undoes or redoes a decision, goes to it and names it. Those on documents that were removed are passed over. */
  async function revisit(type: 'undo' | 'redo') {
    const corpus = source.value;
    if (!corpus) return;
    const placeOf = new Map<number, number>();
    const decision = await decisions.revisit(type, async (wanted) => {
      const located = await call('locateDocuments', { corpus, wanted });
      for (const each of located.reverse()) placeOf.set(wanted[each.wanted], each.document);
      return [...placeOf.keys()];
    });
    if (!decision) {
      notify(`There is nothing to ${type} in these documents.`);
      return;
    }
    const { fingerprint, phrase, verdict } = decision;
    if (fingerprint !== shown.value?.fingerprint) document.value = placeOf.get(fingerprint) ?? document.value;
    point(phrase);
    notify(`${type === 'undo' ? 'Undid' : 'Redid'} ${verdict === 'accepted' ? 'accepting' : 'rejecting'} “${phrase}”.`);
  }

  return {
    document,
    limit,
    shown,
    rows,
    cursor,
    current,
    point,
    step,
    decide,
    add,
    revisit,
    verdictsOn,
    reviewed: computed(() => locating.answer.value?.size ?? 0),
    progress: computed(() => reading.progress.value ?? ranking.progress.value),
    error: computed(() => reading.error.value ?? ranking.error.value ?? placing.error.value),
  };
});
