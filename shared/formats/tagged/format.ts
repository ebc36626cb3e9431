import type { Document } from '../../document';
import type { Written } from '../../files/pages';
import { codePointLength } from '../../text/code-points';
import { labelsOf } from './category-labels';

export interface Span {
  /** In UTF-16 units of the document's text; `end` is exclusive. */
  start: number;
  end: number;
  categories: readonly string[];
}

/** A text, its title included, with spans that ascend and never overlap. */
export interface AnnotatedDocument extends Document {
  matches: Span[];
  /** Its keyphrases, if they are not just what the spans cover. */
  phrases?: { present: string[]; absent: string[] };
}

interface TaggedSpan extends Span {
  match: string;
  term: string;
  weight?: number;
  dependsOnContext: boolean;
}

/** A document with the matches of a lexicon. */
export interface TaggedDocument extends AnnotatedDocument {
  words: number;
  matches: TaggedSpan[];
}

/** Where some documents stand in a file that is written in parts. Only the last part may have no documents. */
interface Part {
  isFirst: boolean;
  isLast: boolean;
  /** The categories of the whole file. */
  categories: string[];
  /** The names of the other columns of the whole file's documents. */
  columns: string[];
}

export interface TaggedFormat<Input = AnnotatedDocument> {
  label: string;
  description: string;
  extension: string;
  write: (documents: Input[], part: Part) => Written;
}

/** A span has one label, which is its first category. */
export const spanLabelOf = ({ categories }: Span): string => labelsOf(categories)[0];

export const taggedPhrasesOf = ({ text, matches, phrases }: AnnotatedDocument) =>
  phrases ?? { present: [...new Set(matches.map(({ start, end }) => text.slice(start, end)))], absent: [] };

export function inCodePoints<Each extends Span>(text: string, spans: Each[]): Each[] {
  if (codePointLength(text) === text.length) return spans;
  let units = 0;
  let points = 0;
  const advance = (to: number) => {
    points += codePointLength(text.slice(units, to));
    units = to;
    return points;
  };
  return spans.map((span) => ({ ...span, start: advance(span.start), end: advance(span.end) }));
}
