import { TOP_RATING, type Question } from './sheet';

export const TUPLE_SIZE = 4;

/** How an item's categories follow from its answers. */
export const LABEL_RULES = ['majority', 'dawid-skene'] as const;
export type LabelRule = (typeof LABEL_RULES)[number];

/** A number on the scale; the places of the best and the worst of four; or the places of the chosen categories. */
export type Given = number | number[];

/**
 * A way to ask. Its sheet is in `renderer/sheet/panes.ts`, and its aggregation and agreement in `analysis/`,
 * `best-worst/` or `categories/`, none of which a packet's page carries.
 */
export interface StudyKind {
  id: 'scale' | Question['kind'];
  label: string;
  description: string;
  /** What one answer is called. */
  noun: string;
  /** How many items one answer is about, and how many examples a packet shows of each. */
  perScreen: number;
  mostExamples: number;
  /** Whether it has practice, checks and hidden repeats. */
  hasControls: boolean;
  /** Whether an item has a verdict that an adjudicator can overrule. */
  hasVerdicts: boolean;
  accepts: (given: Given, question?: Question) => boolean;
}

const arePlaces = (given: Given, below: number): given is number[] =>
  Array.isArray(given) && new Set(given).size === given.length && given.every((place) => place < below);

export const KINDS: Record<StudyKind['id'], StudyKind> = {
  scale: {
    id: 'scale',
    label: `From 0 to ${TOP_RATING}`,
    description: `Annotators rate terms from 0 to ${TOP_RATING}`,
    noun: 'rating',
    perScreen: 1,
    mostExamples: Infinity,
    hasControls: true,
    hasVerdicts: true,
    accepts: (given) => typeof given === 'number',
  },
  'best-worst': {
    id: 'best-worst',
    label: 'Best and worst of four',
    description: 'Annotators pick the best and the worst of four terms',
    noun: 'answer',
    perScreen: TUPLE_SIZE,
    mostExamples: 1,
    hasControls: false,
    hasVerdicts: false,
    accepts: (given) => arePlaces(given, TUPLE_SIZE) && given.length === 2,
  },
  categories: {
    id: 'categories',
    label: 'Categories',
    description: 'Annotators put terms, hits or documents into categories',
    noun: 'answer',
    perScreen: 1,
    mostExamples: Infinity,
    hasControls: false,
    hasVerdicts: true,
    accepts: (given, question) =>
      question?.kind === 'categories' &&
      arePlaces(given, question.categories.length) &&
      (question.several || given.length <= 1),
  },
};

/** A study, a packet or a ratings file. */
interface Asking {
  question?: Question;
}

export const kindOf = ({ question }: Asking): StudyKind => KINDS[question?.kind ?? 'scale'];

/** How many answers these items ask for. */
export const screenCount = (asking: Asking, items: readonly unknown[]): number =>
  Math.floor(items.length / kindOf(asking).perScreen);

/** The items that the answer at `place` is about. */
export function screenAt<Item>(asking: Asking, items: readonly Item[], place: number): Item[] {
  const { perScreen } = kindOf(asking);
  return items.slice(place * perScreen, (place + 1) * perScreen);
}

/** "Don't know" answers every question. */
export const fits = (asking: Asking, given: Given | null): boolean =>
  given === null || kindOf(asking).accepts(given, asking.question);

/** What a study's items are called. */
export const unitOf = ({ question }: Asking) => (question?.kind === 'categories' ? question.unit : 'term');
