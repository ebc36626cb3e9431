import { z } from 'zod';
import { named, place, texts, time } from '../record-parts';
import { stamp } from '../stamp';
import { documents, examples, marks, question, TOP_RATING, wording } from './sheet';

/** What ties a keyphrase to its document. Annotators see only the document and the marks. */
const keyphrase = z.object({
  documentId: z.string(),
  marks,
  /** Whether the phrase occurs in the document. */
  present: z.boolean(),
  /** Whether an extractor had it among its candidates. */
  candidate: z.boolean(),
});

const item = z.object({
  /** Unique within the study, among practice and check items too. */
  id: z.string(),
  term: z.string(),
  /** Kept with the item, so that a study stands without its corpus. */
  examples,
  /** How the term was spelled before it was corrected, and still is in packets sent until then. */
  formerTerms: texts.optional(),
  keyphrase: keyphrase.optional(),
  /** The document that the item is, or with `start`, in code points, the place of its hit. */
  source: z.object({ documentId: z.string(), start: place.optional() }).optional(),
  /** Where each method that proposed the term ranked it, from 1. */
  ranks: z.record(z.string(), z.number()).optional(),
});

/** What one annotator is asked in one round. A packet holds one assignment. */
const assignment = z.object({
  id: z.string(),
  annotatorId: z.string(),
  /** From 1. */
  round: place,
  /** In the order shown, practice first. On the scale, an id that comes again is a hidden repeat. Tuples follow each other. */
  itemIds: texts,
});

const study = named.extend({
  ...wording,
  question: z.optional(question),
  /** Where the candidates came from, as a phrase for the data card. */
  origin: z.string(),
  /** How many rate each term: everyone, a fixed number, or two and then one more in each round while it is in doubt. */
  overlap: z.union([
    z.object({ kind: z.literal('all') }),
    z.object({ kind: z.literal('balanced'), ratings: place }),
    z.object({ kind: z.literal('rounds') }),
  ]),
  /** The share of an assignment's terms that are asked twice. */
  repeatShare: z.number().min(0).max(1),
  annotators: z.array(z.object({ id: z.string(), name: z.string() })),
  /** The candidates. Only these count towards the gold set. */
  items: z.array(item),
  practice: z.array(item),
  /** Terms whose side of the scale is beyond doubt. */
  checks: z.array(item.extend({ expected: z.enum(['low', 'high']) })),
  documents,
  assignments: z.array(assignment),
});

export const studyRecord = study.refine(assignsOnlyItsOwn, { path: ['assignments'] });

export type Study = Omit<z.infer<typeof study>, 'createdAt' | 'deletedAt'>;
export type Wording = Pick<Study, keyof typeof wording>;
export type Overlap = Study['overlap'];
export type Annotator = Study['annotators'][number];
export type StudyDocument = Study['documents'][number];
export type CheckItem = Study['checks'][number];
export type StudyItem = z.infer<typeof item>;
export type StudyKeyphrase = z.infer<typeof keyphrase>;
export type Assignment = z.infer<typeof assignment>;

export const rating = z.number().min(0).max(TOP_RATING);

const answer = z.object({
  /** An index into the assignment's screens. */
  place,
  /** As the study's kind has it, or `null` for "don't know". */
  rating: z.union([rating, z.array(place)]).nullable(),
  comment: z.string().optional(),
  /** On the annotator's clock, and later than any answer that it replaces. */
  time,
});
export type Answer = z.infer<typeof answer>;

/** One answer given in the app, or those that the returned file named `file` added. */
export const ratingEvent = stamp.extend({
  assignmentId: z.string(),
  answers: z.array(answer),
  file: z.string().optional(),
});
export type RatingEvent = z.infer<typeof ratingEvent>;

function assignsOnlyItsOwn(whole: Study): boolean {
  const items = itemsById(whole);
  const annotators = new Set(whole.annotators.map(({ id }) => id));
  return whole.assignments.every(
    (each) => annotators.has(each.annotatorId) && each.itemIds.every((id) => items.has(id)),
  );
}

/** Names a term in tables, where the same keyphrase of two documents must stay two rows. */
export function nameOf(term: string, documentId?: string): string {
  return documentId === undefined ? term : `${term} [${documentId}]`;
}

/** An item's name in its study's tables. */
export function itemName({ term, keyphrase, source }: StudyItem): string {
  if (!source) return nameOf(term, keyphrase?.documentId);
  return source.start === undefined ? source.documentId : nameOf(term, `${source.documentId}:${source.start}`);
}

export function itemsById({ items, practice, checks }: Study): Map<string, StudyItem> {
  return new Map([...items, ...practice, ...checks].map((item) => [item.id, item]));
}

export const lastRound = ({ assignments }: Study): number => Math.max(0, ...assignments.map(({ round }) => round));
