import type { Excerpt } from '../browse/excerpt';
import type { Stamp } from '../stamp';

export const TOP_RATING = 10;

/** The languages in which annotators can be addressed. */
export const SHEET_LANGUAGES = ['en', 'ar'] as const;
export type SheetLanguage = (typeof SHEET_LANGUAGES)[number];

export interface StudyDocument {
  id: string;
  title: string;
  text: string;
}

/** What ties a keyphrase to its document. Annotators see only the document and the marks. */
export interface StudyKeyphrase {
  documentId: string;
  /** Where the phrase stands in the document's text, as string indexes with the end exclusive. */
  marks: [start: number, end: number][];
  /** Whether the phrase occurs in the document. */
  present: boolean;
  /** Whether an extractor had it among its candidates. */
  candidate: boolean;
}

export interface StudyItem {
  /** Unique within the study, among practice and check items too. */
  id: string;
  term: string;
  /** Kept with the item, so that a study stands without its corpus. */
  examples: Excerpt[];
  keyphrase?: StudyKeyphrase;
  /** Where each method that proposed the term ranked it, from 1. */
  ranks?: Record<string, number>;
}

/** A term whose side of the scale is beyond doubt. */
export interface CheckItem extends StudyItem {
  expected: 'low' | 'high';
}

export interface Annotator {
  id: string;
  name: string;
}

/** How many rate each term: everyone, a fixed number, or two and then one more in each round while it is in doubt. */
export type Overlap = { kind: 'all' } | { kind: 'balanced'; ratings: number } | { kind: 'rounds' };

/** What one annotator is asked in one round. A packet holds one assignment. */
export interface Assignment {
  id: string;
  annotatorId: string;
  /** From 1. */
  round: number;
  /** In the order shown, practice first. An id that comes a second time is a hidden repeat. */
  itemIds: string[];
}

/** How annotators are addressed. */
export interface Wording {
  /** The question that annotators answer for each term. */
  instructions: string;
  /** What 0 and 10 mean. */
  scale: { low: string; high: string };
  language: SheetLanguage;
  /** Whom annotators send their ratings to. */
  returnTo: string;
}

export interface Study extends Wording {
  id: string;
  name: string;
  /** Where the candidates came from, as a phrase for the data card. */
  origin: string;
  overlap: Overlap;
  /** The share of an assignment's terms that are asked twice. */
  repeatShare: number;
  annotators: Annotator[];
  /** The candidates. Only these count towards the gold set. */
  items: StudyItem[];
  practice: StudyItem[];
  checks: CheckItem[];
  documents: StudyDocument[];
  assignments: Assignment[];
}

export interface Answer {
  /** An index into the assignment's items. */
  place: number;
  /** From 0 to `TOP_RATING`, or `null` for "don't know". */
  rating: number | null;
  comment?: string;
  /** Milliseconds since 1970 on the annotator's clock, and later than any answer that it replaces. */
  time: number;
}

/** One answer given in the app, or those that a returned file added. Never changed or removed. */
export interface RatingEvent extends Stamp {
  assignmentId: string;
  answers: Answer[];
  /** The name of the returned file. */
  file?: string;
}

/** Names a term in tables, where the same keyphrase of two documents must stay two rows. */
export function nameOf(term: string, documentId?: string): string {
  return documentId === undefined ? term : `${term} [${documentId}]`;
}

export function itemsById({ items, practice, checks }: Study): Map<string, StudyItem> {
  return new Map([...items, ...practice, ...checks].map((item) => [item.id, item]));
}

export const lastRound = ({ assignments }: Study): number => Math.max(0, ...assignments.map(({ round }) => round));
