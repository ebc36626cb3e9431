import type { ImportedVectors } from '#shared/engine/file-requests';
import type { Model } from '#shared/keyphrases/model';
import type { ReviewEvent } from '#shared/keyphrases/review/decisions';
import type { TrainingResult } from '#shared/keyphrases/train';
import type { LexiconEvent } from '#shared/lexicon/editing/events';
import type { GoldEvent } from '#shared/ratings/gold/events';
import type { RatingEvent, Study } from '#shared/ratings/study';
import type { Choices } from '#shared/storage/choices';
import type { ComparisonImport, ComparisonRecord, ComparisonResult } from '#shared/storage/comparison-records';

interface Created {
  /** Globally unique. */
  id: string;
  createdAt: number;
}

export interface Named extends Created {
  name: string;
  /** Deleting keeps all the work inside, so that it can be brought back. */
  deletedAt?: number;
}

export interface ProjectRecord extends Named {
  /** An ISO 639-1 code that overrides the detected language of the corpus. */
  language?: string;
  /** Word vectors in place of the bundled ones. */
  vectors?: ImportedVectors;
  /** The user's changes to the statistical stop words. */
  stopWords?: { addStopWords: string[]; removeStopWords: string[] };
  /** Shown in place of the examples, which stay blurred until they are asked for. */
  contentNotice?: string;
  choices?: Choices;
}

export interface SourceRecord extends Created {
  projectId: string;
  /** Text for `training` only adds to what word vectors are learned from. */
  role: 'corpus' | 'contrast' | 'training';
  /** The engine's id for the documents: a hash of their content. */
  sourceId: string;
  name: string;
  documents: number;
  /** How many of them repeat an earlier document, as reposts do. */
  duplicates: number;
  /** How many more were left out, because an earlier source has them. */
  copies?: number;
  /** If repeats were dropped: the id of the documents as they were imported, and whether duplicates stayed. */
  sifted?: { from: string; keepDuplicates: boolean };
  /** What the import skipped. */
  warnings: string[];
  deletedAt?: number;
}

export interface LexiconRecord extends Named {
  projectId: string;
  /** The id of the method that makes its suggestions. */
  method: string;
}

export interface StudyRecord extends Named, Study {
  projectId: string;
}

export interface ModelRecord extends Named {
  projectId: string;
  model: Model;
  /** Absent if it was loaded from a file. */
  training?: Omit<TrainingResult, 'model'> & { goldSet: string; randomSeed: number };
}

/** What each table holds. */
export interface Records {
  projects: ProjectRecord;
  sources: SourceRecord;
  lexicons: LexiconRecord;
  lexiconEvents: LexiconEvent & { lexiconId: string };
  studies: StudyRecord;
  ratingEvents: RatingEvent & { studyId: string };
  goldEvents: GoldEvent & { studyId: string };
  keyphraseEvents: ReviewEvent & { projectId: string };
  keyphraseModels: ModelRecord;
  comparisons: ComparisonRecord;
  comparisonResults: ComparisonResult;
  comparisonImports: ComparisonImport;
  /** Answers to packets that were opened here, whose studies may be on other machines. */
  packetEvents: RatingEvent;
}

export function created(): Created {
  return { id: crypto.randomUUID(), createdAt: Date.now() };
}

export function newLexicon(projectId: string, name: string): LexiconRecord {
  return { ...created(), projectId, name, method: 'default' };
}
