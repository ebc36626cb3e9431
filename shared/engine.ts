import { completeTerm } from './corpus/completion';
import { concordance } from './corpus/concordance';
import { openCorpus, type Corpus } from './corpus/corpus';
import type { Context } from './corpus/derive';
import { listDocuments } from './corpus/list-documents';
import { markedDocument } from './corpus/marked-document';
import { summarise } from './corpus/summary';
import { termUsage } from './corpus/term-usage';
import { linkTerms } from './graph/link-terms';
import { neighbours } from './graph/neighbours';
import { sharedSentences } from './graph/shared-sentences';
import type { Host } from './host';
import { unattended, type Job } from './job';
import { locateDocuments, ownKeyphrases, readDocuments } from './keyphrases/review/documents';
import { placePhrases } from './keyphrases/review/place-phrases';
import { datasetStatistics } from './keyphrases/statistics';
import { statisticalStopWords } from './lexicon/dske/stop-words';
import { expand } from './lexicon/expand';
import { explain } from './lexicon/explain';
import { matchingDocuments } from './lexicon/matching/matching-documents';
import { matchReport } from './lexicon/matching/report';
import { sampleMatches } from './lexicon/matching/sample';
import { METHODS } from './lexicon/methods';
import { startingSeeds } from './lexicon/starting-seeds';
import { requests, type CallName, type CheckedRequest, type CorpusRef, type Engine, type Result } from './protocol';
import { studyExamples } from './ratings/study-examples';
import { SharedWork } from './shared-work';

/** The corpus being worked on and one more, such as the one it grew from. */
const OPEN_CORPORA = 2;

type Handlers = { [Name in CallName]: (request: CheckedRequest<Name>, job: Job) => Promise<Result<Name>> };

export function createEngine(host: Host): Engine {
  const corpora = new SharedWork<Corpus>(OPEN_CORPORA);

  /** A handler for a call about one corpus, which is opened first. */
  const onCorpus =
    <Request extends { corpus: CorpusRef }, Answer>(
      answer: (context: Context, request: Request) => Answer | Promise<Answer>,
    ) =>
    async (request: Request, job: Job) => {
      const corpus = await corpora.get(request.corpus, job, (own) => openCorpus(host, request.corpus, own));
      return answer({ host, corpus, job }, request);
    };

  const handlers: Handlers = {
    listMethods: () =>
      Promise.resolve(
        METHODS.map(({ id, label, description, citation, supervised }) => ({
          id,
          label,
          description,
          citation,
          supervised,
        })),
      ),
    listKeyphraseMethods: async () =>
      (await import('./keyphrases/methods')).KEYPHRASE_METHODS.map(({ id, label, description, citation, train }) => ({
        id,
        label,
        description,
        citation,
        learns: train !== undefined,
      })),
    extractKeyphrases: onCorpus(async (context, request: CheckedRequest<'extractKeyphrases'>) =>
      (await import('./keyphrases/extract')).extractKeyphrases(context, request),
    ),
    trainKeyphrases: onCorpus(async (context, request: CheckedRequest<'trainKeyphrases'>) =>
      (await import('./keyphrases/train')).trainKeyphrases(context, request),
    ),
    ablateDbnFeatures: onCorpus(async (context, request: CheckedRequest<'ablateDbnFeatures'>) =>
      (await import('./keyphrases/dbn/ablation')).ablateFeatures(context, request),
    ),
    datasetStatistics: onCorpus(datasetStatistics),
    ownKeyphrases: onCorpus(ownKeyphrases),
    readDocuments: onCorpus(readDocuments),
    locateDocuments: onCorpus(locateDocuments),
    placePhrases: onCorpus(({ corpus }, { gold }) => gold.map((each) => placePhrases(corpus, each))),
    describeCorpus: onCorpus(({ corpus }) => summarise(corpus)),
    listDocuments: onCorpus(({ corpus }, request) => listDocuments(corpus, request)),
    completeTerm: onCorpus(({ corpus }, { prefix, limit }) => completeTerm(corpus, prefix, limit)),
    concordance: onCorpus(({ corpus }, { term, limit, order }) => concordance(corpus, term, limit, order)),
    studyExamples: onCorpus(({ corpus }, { term }) => studyExamples(corpus, term)),
    termUsage: onCorpus((context, { term }) => termUsage(context, term)),
    readDocument: onCorpus(({ corpus }, { document, term, start }) => markedDocument(corpus, document, term, start)),
    suggestSeeds: onCorpus(startingSeeds),
    explain: onCorpus(explain),
    listStopWords: onCorpus((context, { contrasts, options }) => statisticalStopWords(context, contrasts, options)),
    linkTerms: onCorpus(linkTerms),
    findNeighbours: onCorpus(neighbours),
    sharedSentences: onCorpus(sharedSentences),
    matchReport: onCorpus(matchReport),
    matchingDocuments: onCorpus(matchingDocuments),
    sampleMatches: onCorpus(sampleMatches),
    matchedForms: onCorpus(async (context, { entries }) =>
      (await import('./lexicon/matching/matched-forms')).matchedForms(context, entries),
    ),
    tagDocuments: onCorpus(async (context, request) =>
      (await import('./lexicon/matching/tagged-documents')).tagDocuments(context, request),
    ),
    listAnalyses: async () =>
      (await import('./evaluation/analyses')).ANALYSES.map(({ id, label, description, subject }) => ({
        id,
        label,
        description,
        subject,
      })),
    async compare(request, job) {
      const { compare, corpusToCompare } = await import('./evaluation/analyses');
      return onCorpus(compare)({ ...request, corpus: corpusToCompare(request) }, job);
    },
    recordRun: onCorpus(async (context, request: CheckedRequest<'recordRun'>) =>
      (await import('./evaluation/run-file')).recordRun(context, request),
    ),
    expand: onCorpus(expand),
  };

  return async (name, request, job = unattended) =>
    handlers[name](requests[name].parse(request) as CheckedRequest<typeof name>, job);
}
