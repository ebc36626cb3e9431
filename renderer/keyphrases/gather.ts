import type { Gold } from '#shared/keyphrases/examples';
import type { Gathered } from '#shared/keyphrases/review/outputs';
import type { CorpusRef } from '#shared/protocol';
import { UserError } from '#shared/user-error';
import { useCorpus } from '../corpus/store';
import { call } from '../engine';
import { formatCount } from '../ui/counts';
import type { JobControls } from '../ui/use-job';
import type { KeyphraseGoldSet } from './gold-store';
import { useKeyphraseModels } from './model-store';

/** They all pass through the window. */
const MOST_DOCUMENTS = 50_000;

export interface Gathering {
  /** Without one, the `top` of each ranked list. */
  set?: KeyphraseGoldSet;
  top: number;
  /** Without one, every document. */
  document?: number;
}

/** The chosen phrases with their documents. Those without any are left out. */
export async function gather({ set, top, document }: Gathering, controls: JobControls): Promise<Gathered[]> {
  const { corpus, summary } = useCorpus();
  if (!corpus || !summary) throw new UserError('The corpus is still being read.');
  const count = document === undefined ? (set?.gold.length ?? summary.documents) : 1;
  if (count > MOST_DOCUMENTS) {
    throw new UserError(`This takes up to ${formatCount(MOST_DOCUMENTS)} documents. Use the command line for more.`);
  }
  let lists: (Gold & { scores?: number[] })[];
  if (set) lists = set.gold.filter((each) => document === undefined || each.document === document);
  else {
    const request = { ...useKeyphraseModels().ranker.choice, corpus, from: document ?? 0, count, limit: top };
    lists = (await call('extractKeyphrases', request, controls)).documents.map(({ document, keyphrases }) => ({
      document,
      keyphrases: keyphrases.map(({ phrase }) => phrase),
      scores: keyphrases.map(({ score }) => score),
    }));
  }
  const gold = lists.filter(({ keyphrases }) => keyphrases.length > 0);
  if (gold.length === 0) throw new UserError('There are no such phrases here. Choose other phrases or documents.');
  return withDocuments(corpus, gold, controls);
}

export async function withDocuments(
  corpus: CorpusRef,
  gold: (Gold & { scores?: number[] })[],
  controls?: JobControls,
): Promise<Gathered[]> {
  const documents = await call('readDocuments', { corpus, documents: gold.map((each) => each.document) }, controls);
  const placed = await call('placePhrases', { corpus, gold }, controls);
  return documents.map((each, i) => ({ ...each, phrases: placed[i], scores: gold[i].scores }));
}
