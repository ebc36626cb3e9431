import { z } from 'zod';
import { named, storedId, texts } from '../record-parts';

/** One import of documents into a project. */
export const sourceRecord = named.extend({
  /** Text for `training` only adds to what word vectors are learned from. */
  role: z.enum(['corpus', 'contrast', 'training']),
  /** The engine's id for the documents: a hash of their content. */
  sourceId: storedId,
  documents: z.int(),
  /** How many of them repeat an earlier document, as reposts do. */
  duplicates: z.int(),
  /** How many more were left out, because an earlier source has them. */
  copies: z.int().optional(),
  /** If repeats were dropped: the id of the documents as they were imported, and whether duplicates stayed. */
  sifted: z.object({ from: storedId, keepDuplicates: z.boolean() }).optional(),
  /** What the import skipped. */
  warnings: texts,
});
