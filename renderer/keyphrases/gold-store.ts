import { until } from '@vueuse/core';
import { defineStore } from 'pinia';
import type { Gold } from '#shared/keyphrases/examples';
import { amended, phrasesWith, type Verdicts } from '#shared/keyphrases/review/decisions';
import type { CorpusRef } from '#shared/protocol';
import { useCorpus } from '../corpus/store';
import { call, type CallOptions } from '../engine';
import { listGoldSets } from '../gold/list-gold-sets';
import { useStudies } from '../rate/store';
import { useKeyphraseDecisions } from './decision-store';

/** Its documents are places in the corpus as it stands, and each has at least one keyphrase. */
export interface KeyphraseGoldSet {
  id: string;
  name: string;
  gold: Gold[];
}

export const useKeyphraseGold = defineStore('keyphrase gold', () => {
  const [corpus, decisions, studies] = [useCorpus(), useKeyphraseDecisions(), useStudies()];

  async function reviewSets(ref: CorpusRef, options: CallOptions): Promise<KeyphraseGoldSet[]> {
    const reviewed = [...decisions.review.documents];
    const located = await call('locateDocuments', { corpus: ref, wanted: reviewed.map(([key]) => key) }, options);
    const verdicts = new Map<number, Verdicts>(located.map(({ document, wanted }) => [document, reviewed[wanted][1]]));
    const own = await call('ownKeyphrases', { corpus: ref }, options);
    const ownOf = new Map(own.map(({ document, keyphrases }) => [document, keyphrases]));
    const documents = [...new Set([...ownOf.keys(), ...verdicts.keys()])].sort((a, b) => a - b);
    const goldBy = (phrasesOf: (document: number) => string[]) =>
      documents.map((document) => ({ document, keyphrases: phrasesOf(document) }));
    const both = own.length > 0 && verdicts.size > 0;
    return [
      {
        id: 'amended',
        name: 'The documents’ own, with your decisions',
        gold: both ? goldBy((document) => amended(ownOf.get(document) ?? [], verdicts.get(document))) : [],
      },
      { id: 'own', name: 'The documents’ own', gold: own },
      { id: 'accepted', name: 'Accepted phrases', gold: goldBy((each) => phrasesWith(verdicts.get(each), 'accepted')) },
    ];
  }

  /** Every keyphrase gold set of the project that has documents in the corpus. */
  async function list(options: CallOptions = {}): Promise<KeyphraseGoldSet[]> {
    await until(() => corpus.ready && decisions.ready && studies.loaded).toBe(true);
    const ref = corpus.corpus;
    if (!ref) return [];
    const sets = await reviewSets(ref, options);
    for (const { id, name, documents } of await listGoldSets(studies.all.filter((each) => each.documents.length > 0))) {
      const request = { corpus: ref, wanted: documents.map(({ title, text }) => ({ title, text })) };
      const located = await call('locateDocuments', request, options);
      const gold = located.map(({ document, wanted }) => ({ document, keyphrases: documents[wanted].gold.all }));
      sets.push({ id, name, gold });
    }
    return sets
      .map((set) => ({ ...set, gold: set.gold.filter(({ keyphrases }) => keyphrases.length > 0) }))
      .filter(({ gold }) => gold.length > 0);
  }

  return { list };
});
