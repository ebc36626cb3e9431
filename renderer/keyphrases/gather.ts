import { until } from '@vueuse/core';
import type { CorpusRef } from '#shared/corpus/corpus-ref';
import type { Gathered } from '#shared/formats/keyphrases';
import type { Gold } from '#shared/keyphrases/examples';
import { UserError } from '#shared/user-error';
import { useCorpus } from '../corpus/store';
import { call } from '../engine';
import { formatCount } from '../ui/counts';
import type { JobControls } from '../ui/use-job';
import { useKeyphraseDecisions } from './decision-store';
import type { KeyphraseGoldSet } from './gold-store';
import { useKeyphraseModels } from './model-store';
import { rowsOf } from './rows-of';

/** They all pass through the window. */
const MOST_DOCUMENTS = 50_000;

export interface Gathering {
  /** Without one, the `top` of each ranked list. */
  set?: KeyphraseGoldSet;
  top: number;
  /** Whether a ranked list stays as the method made it. Otherwise it loses the rejected phrases and gains the accepted. */
  raw: boolean;
  /** Without one, every document. */
  document?: number;
}

/** The chosen phrases with their documents. Those without any are left out. */
export async function gather(gathering: Gathering, controls: JobControls): Promise<Gathered[]> {
  const { set, document } = gathering;
  const { corpus, summary } = useCorpus();
  if (!corpus || !summary) throw new UserError('The corpus is still being read.');
  const count = document === undefined ? (set?.gold.length ?? summary.documents) : 1;
  if (count > MOST_DOCUMENTS) {
    throw new UserError(`This takes up to ${formatCount(MOST_DOCUMENTS)} documents. Use the command line for more.`);
  }
  const gold = set?.gold.filter((each) => document === undefined || each.document === document);
  const all = await (gold ? withDocuments(corpus, gold, controls) : rankedLists(corpus, count, gathering, controls));
  const gathered = all.filter(({ phrases }) => phrases.length > 0);
  if (gathered.length === 0) throw new UserError('There are no such phrases here. Choose other phrases or documents.');
  return gathered;
}

async function rankedLists(
  corpus: CorpusRef,
  count: number,
  { top, raw, document = 0 }: Gathering,
  controls: JobControls,
): Promise<Gathered[]> {
  const decisions = useKeyphraseDecisions();
  const request = { ...useKeyphraseModels().ranker.choice, corpus, from: document, count, limit: top };
  const lists = (await call('extractKeyphrases', request, controls)).documents;
  const documents = await call('readDocuments', { corpus, documents: lists.map((each) => each.document) }, controls);
  await until(() => decisions.ready).toBe(true);
  const proposals = documents.map(({ document, fingerprint }, i) => {
    const verdicts = raw ? undefined : decisions.review.documents.get(fingerprint);
    return { document, ranked: lists[i].keyphrases, own: [], verdicts };
  });
  const rows = await rowsOf(corpus, proposals, controls);
  return documents.map((each, i) => ({ ...each, phrases: rows[i].filter(({ verdict }) => verdict !== 'rejected') }));
}

export async function withDocuments(corpus: CorpusRef, gold: Gold[], controls?: JobControls): Promise<Gathered[]> {
  const documents = await call('readDocuments', { corpus, documents: gold.map((each) => each.document) }, controls);
  const placed = await call('placePhrases', { corpus, gold }, controls);
  return documents.map((each, i) => ({ ...each, phrases: placed[i] }));
}
