import type { SourceRecord } from '#shared/storage/project-records';

export type SourceRole = SourceRecord['role'];

/** The rows of a file that have one of some labels, and where they go. */
export interface LabelledPart {
  role: SourceRole;
  labels: string[];
}

export const SOURCE_ROLES: Record<SourceRole, { name: string; adding: string; place: string }> = {
  corpus: { name: 'Corpus', adding: 'Add to the corpus', place: 'in the corpus' },
  contrast: { name: 'Contrast', adding: 'Add a contrast corpus', place: 'a contrast corpus' },
  training: { name: 'Text to train on', adding: 'Add text to train on', place: 'text to train on' },
};
