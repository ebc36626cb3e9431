import { onCorpus, type Handlers } from '../corpus/handlers';
import { descriptorOf } from '../method-summary';
import type { keyphraseRequests, KeyphraseRequest } from './requests';
import { locateDocuments, ownKeyphrases, readDocuments } from './review/documents';
import { placePhrases } from './review/place-phrases';
import { datasetStatistics } from './statistics';

export const keyphraseHandlers = {
  listKeyphraseMethods: async () =>
    (await import('./methods')).KEYPHRASE_METHODS.map((each) => ({ ...descriptorOf(each), learns: !!each.train })),
  extractKeyphrases: onCorpus(async (context, request: KeyphraseRequest<'extractKeyphrases'>) =>
    (await import('./extract')).extractKeyphrases(context, request),
  ),
  sharedKeyphrases: onCorpus(async (context, request: KeyphraseRequest<'sharedKeyphrases'>) =>
    (await import('./shared-keyphrases')).sharedKeyphrases(context, request),
  ),
  trainKeyphrases: onCorpus(async (context, request: KeyphraseRequest<'trainKeyphrases'>) =>
    (await import('./train')).trainKeyphrases(context, request),
  ),
  ablateDbnFeatures: onCorpus(async (context, request: KeyphraseRequest<'ablateDbnFeatures'>) =>
    (await import('./dbn-ablation')).ablateFeatures(context, request),
  ),
  datasetStatistics: onCorpus(datasetStatistics),
  ownKeyphrases: onCorpus(ownKeyphrases),
  readDocuments: onCorpus(readDocuments),
  locateDocuments: onCorpus(locateDocuments),
  placePhrases: onCorpus(({ corpus }, { gold }) => gold.map((each) => placePhrases(corpus, each))),
} satisfies Handlers<typeof keyphraseRequests>;
