import { z } from 'zod';
import type { CorpusSummary } from './corpus/summary';
import type { Completion } from './corpus/completion';
import type { Concordance } from './corpus/concordance';
import type { DocumentPage } from './corpus/list-documents';
import type { MarkedDocument } from './corpus/marked-document';
import type { TermCount, TermUsage } from './corpus/term-usage';
import { comparisonOptions } from './evaluation/options';
import type { AnalysisSummary, Report } from './evaluation/report';
import type { RunFile } from './evaluation/run-file';
import { TAGGED_FORMAT_IDS } from './formats/tagged/format-ids';
import { MAX_NODES, RELATIONS, type Neighbour, type SharedSentences, type TermGraph } from './graph/term-graph';
import type { Job } from './job';
import type { FeatureAblation } from './keyphrases/dbn/ablation';
import type { Gold } from './keyphrases/examples';
import type { KeyphrasePage } from './keyphrases/keyphrase';
import { model } from './keyphrases/model';
import type { Located, ReviewedDocument } from './keyphrases/review/documents';
import type { PlacedPhrase } from './keyphrases/review/place-phrases';
import type { Figure } from './keyphrases/statistics';
import type { TrainingResult } from './keyphrases/train';
import { stopWordOptions, type StopWord } from './lexicon/dske/stop-words';
import type { Explanation } from './lexicon/explanation';
import { suggestionFilter } from './lexicon/filter';
import { matchEntry } from './lexicon/matching/match-entry';
import type { MatchingDocuments } from './lexicon/matching/matching-documents';
import type { MatchReport } from './lexicon/matching/report';
import type { Sample } from './lexicon/matching/sample';
import type { Expansion, MethodSummary } from './lexicon/suggestion';
import type { Page } from './pages';
import type { Example } from './ratings/study';
import { sourceId } from './source-protocol';

const terms = z.array(z.string());
const limit = z.int().positive();
const relation = z.enum(RELATIONS);

/** A corpus is its sources in order. Without a language, it is detected. With `titles`, each text starts with its title. */
const corpus = z.object({
  sources: z.array(sourceId).min(1),
  language: z.string().optional(),
  titles: z.boolean().optional(),
});
/** Keyphrases are sought in titles too. */
const titledCorpus = corpus.transform((ref) => ({ ...ref, titles: true }));
export type CorpusRef = z.infer<typeof corpus>;

/** The user's own word vectors: an imported file in place of the bundled ones, and a larger corpus to train on. */
const vectorChoice = z.object({ file: sourceId.optional(), trainOn: corpus.optional() });
export type VectorChoice = z.infer<typeof vectorChoice>;

/** The right keyphrases of some documents. Without it, those that the documents carry. */
const gold = z.array(z.object({ document: z.int().nonnegative(), keyphrases: terms })).optional();

/** A corpus and what its terms are measured against. */
const comparison = z.object({
  corpus,
  /** Without any, bundled general frequencies serve. */
  contrasts: z.array(corpus).default([]),
  vectors: vectorChoice.optional(),
});

/** A lexicon, applied to a corpus. */
const applied = z.object({ corpus, entries: z.array(matchEntry) });

/** What each engine call takes. Terms travel as people see them, never as ids or keys. */
export const requests = {
  listMethods: z.object({}),
  listKeyphraseMethods: z.object({}),
  extractKeyphrases: z.object({
    corpus: titledCorpus,
    method: z.string().optional(),
    model: model.optional(),
    vectors: vectorChoice.optional(),
    /** Which documents, and how many keyphrases for each. */
    from: z.int().nonnegative(),
    count: limit,
    limit,
  }),
  trainKeyphrases: z.object({
    corpus: titledCorpus,
    method: z.string(),
    vectors: vectorChoice.optional(),
    gold,
    heldOutShare: z.number().min(0).lt(1),
    randomSeed: z.int(),
  }),
  ablateDbnFeatures: z.object({ corpus: titledCorpus, gold, randomSeed: z.int() }),
  /** Without `gold`, of the keyphrases that the documents carry. */
  datasetStatistics: z.object({ corpus: titledCorpus, gold }),
  ownKeyphrases: z.object({ corpus: titledCorpus }),
  readDocuments: z.object({ corpus: titledCorpus, documents: z.array(z.int().nonnegative()) }),
  /** Each is wanted by its fingerprint or its content. */
  locateDocuments: z.object({
    corpus: titledCorpus,
    wanted: z.array(z.union([z.number(), z.object({ title: z.string(), text: z.string() })])),
  }),
  placePhrases: z.object({ corpus: titledCorpus, gold: gold.unwrap() }),
  describeCorpus: z.object({ corpus }),
  listDocuments: z.object({ corpus, query: z.string(), offset: z.int().nonnegative(), limit }),
  completeTerm: z.object({ corpus, prefix: z.string(), limit }),
  studyExamples: z.object({ corpus, term: z.string() }),
  concordance: z.object({
    corpus,
    term: z.string(),
    limit,
    /** `varied` puts full sentences first, spreads them over the documents and leaves out repeats. */
    order: z.enum(['corpus', 'varied']),
  }),
  termUsage: z.object({ corpus, term: z.string() }),
  /** `document` and `start` are as a concordance hit gives them. */
  readDocument: z.object({
    corpus,
    document: z.int().nonnegative(),
    term: z.string().optional(),
    start: z.int().optional(),
  }),
  suggestSeeds: comparison.extend({ limit }),
  explain: comparison.extend({ seeds: terms, accepted: terms.default([]), terms }),
  /** Those of `la-dske`, which takes the same options. */
  listStopWords: z.object({ corpus, contrasts: z.array(corpus), options: stopWordOptions.prefault({}) }),
  linkTerms: comparison.extend({ relation, terms: terms.max(MAX_NODES), edgesPerTerm: limit.default(3) }),
  findNeighbours: comparison.extend({ relation, term: z.string(), except: terms.default([]), limit }),
  sharedSentences: z.object({ corpus, terms: z.tuple([z.string(), z.string()]), limit }),
  matchReport: applied,
  /** An empty `category` stands for the terms that have none. */
  matchingDocuments: applied.extend({
    category: z.string().optional(),
    offset: z.int().nonnegative().default(0),
    limit,
  }),
  matchedForms: applied,
  sampleMatches: applied.extend({ term: z.string(), size: limit, seed: z.int() }),
  /** With `unmatched`, documents without a match are written too. */
  tagDocuments: applied.extend({
    format: z.enum(TAGGED_FORMAT_IDS),
    unmatched: z.boolean().default(false),
    from: z.int().nonnegative().default(0),
  }),
  listAnalyses: z.object({}),
  compare: comparison.extend({ ...comparisonOptions.shape, analysis: z.string() }),
  /** `results` has the `digest` of each report that these options gave, by its analysis. */
  recordRun: comparison.extend({ ...comparisonOptions.shape, results: z.record(z.string(), z.string()) }),
  expand: comparison.extend({
    seeds: terms,
    accepted: terms.default([]),
    rejected: terms.default([]),
    method: z.string().default('default'),
    /** The method's own options, which it checks itself. */
    options: z.record(z.string(), z.unknown()).default({}),
    filter: suggestionFilter.default({}),
    limit,
  }),
};

interface Results {
  listMethods: MethodSummary[];
  listKeyphraseMethods: (MethodSummary & { learns: boolean })[];
  extractKeyphrases: KeyphrasePage;
  trainKeyphrases: TrainingResult;
  ablateDbnFeatures: FeatureAblation;
  datasetStatistics: Figure[];
  ownKeyphrases: Gold[];
  readDocuments: ReviewedDocument[];
  locateDocuments: Located[];
  placePhrases: PlacedPhrase[][];
  describeCorpus: CorpusSummary;
  listDocuments: DocumentPage;
  completeTerm: Completion[];
  studyExamples: Example[];
  concordance: Concordance;
  termUsage: TermUsage;
  readDocument: MarkedDocument;
  suggestSeeds: TermCount[];
  explain: (Explanation | null)[];
  listStopWords: StopWord[];
  linkTerms: TermGraph;
  findNeighbours: Neighbour[];
  sharedSentences: SharedSentences;
  matchReport: MatchReport;
  matchingDocuments: MatchingDocuments;
  matchedForms: string[][];
  sampleMatches: Sample;
  tagDocuments: Page;
  listAnalyses: AnalysisSummary[];
  compare: Report;
  recordRun: RunFile;
  expand: Expansion;
}

export type CallName = keyof typeof requests;
export type Request<Name extends CallName> = z.input<(typeof requests)[Name]>;
export type CheckedRequest<Name extends CallName> = z.output<(typeof requests)[Name]>;
export type Result<Name extends CallName> = Results[Name];

/** Checks a request against its schema and answers it. Rejects with a `UserError` for what the user can mend. */
export type Engine = <Name extends CallName>(name: Name, request: Request<Name>, job?: Job) => Promise<Result<Name>>;
