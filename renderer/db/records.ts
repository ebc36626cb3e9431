import type { LexiconEvent } from '#shared/lexicon/editing/events';
import type { RatingEvent, Study } from '#shared/ratings/study';

interface Created {
  /** Globally unique. */
  id: string;
  createdAt: number;
}

export interface ProjectRecord extends Created {
  name: string;
  /** An ISO 639-1 code that overrides the detected language of the corpus. */
  language?: string;
  /** A deleted project keeps all its records, so that it can be brought back. */
  deletedAt?: number;
}

export interface SourceRecord extends Created {
  projectId: string;
  role: 'corpus' | 'contrast';
  /** The engine's id for the documents: a hash of their content. */
  sourceId: string;
  name: string;
  documents: number;
  /** What the import skipped. */
  warnings: string[];
}

export interface LexiconRecord extends Created {
  projectId: string;
  name: string;
  /** The id of the method that makes its suggestions. */
  method: string;
}

export interface StudyRecord extends Created, Study {
  projectId: string;
}

/** What each table holds. */
export interface Records {
  projects: ProjectRecord;
  sources: SourceRecord;
  lexicons: LexiconRecord;
  lexiconEvents: LexiconEvent & { lexiconId: string };
  studies: StudyRecord;
  ratingEvents: RatingEvent & { studyId: string };
}

export function created(): Created {
  return { id: crypto.randomUUID(), createdAt: Date.now() };
}
