import { until } from '@vueuse/core';
import { defineStore } from 'pinia';
import type { CorpusRef } from '#shared/corpus/corpus-ref';
import type { Gold } from '#shared/keyphrases/examples';
import type { Verdicts } from '#shared/keyphrases/review/decisions';
import { isGold, type PhraseRow } from '#shared/keyphrases/review/rows';
import { useCorpus } from '../corpus/store';
import { call, type CallOptions } from '../engine';
import { listGoldSets } from '../gold/list-gold-sets';
import { useStudies } from '../rate/store';
import { useKeyphraseDecisions } from './decision-store';
import { rowsOf } from './rows-of';

/** Its documents are places in the corpus as it stands. */
export interface KeyphraseGoldSet {
  id: string;
  name: string;
  /** `rated` has the phrases that were judged, if the set knows of wrong ones. */
  gold: (Gold & { rated?: string[] })[];
}

export const useKeyphraseGold = defineStore('keyphrase gold', () => {
  const corpus = useCorpus();
  const decisions = useKeyphraseDecisions();
  const studies = useStudies();

  async function reviewSets(ref: CorpusRef, options: CallOptions): Promise<KeyphraseGoldSet[]> {
    const reviewed = [...decisions.review.documents];
    const located = await call('locateDocuments', { corpus: ref, wanted: reviewed.map(([key]) => key) }, options);
    const verdicts = new Map<number, Verdicts>(located.map(({ document, wanted }) => [document, reviewed[wanted][1]]));
    const own = await call('ownKeyphrases', { corpus: ref }, options);
    const ownOf = new Map(own.map(({ document, keyphrases }) => [document, keyphrases]));
    const decided = Array.from(verdicts, ([document, verdicts]) => ({
      document,
      verdicts,
      ranked: [],
      own: ownOf.get(document) ?? [],
    }));
    const rows = new Map((await rowsOf(ref, decided, options)).map((found, i) => [decided[i].document, found]));
    const phrasesOf = (document: number, counts: (row: PhraseRow) => boolean) =>
      rows
        .get(document)
        ?.filter(counts)
        .map(({ phrase }) => phrase);
    const documents = [...new Set([...ownOf.keys(), ...verdicts.keys()])].sort((a, b) => a - b);
    const both = own.length > 0 && verdicts.size > 0;
    return [
      {
        id: 'amended',
        name: 'The documents’ own, with your decisions',
        gold: both
          ? documents.map((document) => ({
              document,
              keyphrases: phrasesOf(document, isGold) ?? ownOf.get(document) ?? [],
            }))
          : [],
      },
      { id: 'own', name: 'The documents’ own', gold: own },
      {
        id: 'accepted',
        name: 'Accepted phrases',
        gold: documents.map((document) => ({
          document,
          keyphrases: phrasesOf(document, ({ verdict }) => verdict === 'accepted') ?? [],
          rated: phrasesOf(document, ({ verdict }) => verdict === 'rejected') ?? [],
        })),
      },
    ];
  }

  async function everySet(options: CallOptions): Promise<KeyphraseGoldSet[]> {
    await until(() => corpus.ready && decisions.ready && studies.loaded).toBe(true);
    const ref = corpus.corpus;
    if (!ref) return [];
    const sets = await reviewSets(ref, options);
    for (const { id, name, documents } of await listGoldSets(studies.all.filter((each) => each.documents.length > 0))) {
      const request = { corpus: ref, wanted: documents.map(({ title, text }) => ({ title, text })) };
      const located = await call('locateDocuments', request, options);
      const gold = located.map(({ document, wanted }) => ({
        document,
        keyphrases: documents[wanted].gold.all,
        rated: documents[wanted].rated,
      }));
      sets.push({ id, name, gold });
    }
    return sets;
  }

  /** Lists every set of the project, with those of its documents that `counts`, unless it has none. */
  const listing =
    (counts: (document: KeyphraseGoldSet['gold'][number]) => boolean) =>
    async (options: CallOptions = {}) =>
      (await everySet(options))
        .map((set) => ({ ...set, gold: set.gold.filter(counts) }))
        .filter(({ gold }) => gold.length > 0);

  return {
    list: listing(({ keyphrases }) => keyphrases.length > 0),
    /** Also the documents whose judged phrases are all wrong. */
    listJudged: listing(({ keyphrases, rated = [] }) => keyphrases.length + rated.length > 0),
  };
});
