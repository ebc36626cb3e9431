import { z } from 'zod';
import type { MatchEntry } from '../../matcher/match-entry';
import { BY_SPELLING, matching } from '../../matcher/matching';
import { created, named, texts, time } from '../../record-parts';

/** A seed is an accepted term that suggestions start from. A term left for later is neither accepted nor rejected. */
export const STATUS_IDS = ['seed', 'accepted', 'rejected', 'later'] as const;

/** The author of a decision that no person made. */
export const AUTOMATIC = 'Lexloom (automatic)';

/** In one file or one pasted list. */
export const MAX_TERMS = 100_000;

/** What a curator says about a term besides its status. */
const details = z.object({
  /** Names of the lexicon's categories. The first gives the term its colour. */
  categories: texts.readonly(),
  /** On the curator's own scale, such as severity. */
  weight: z.number().nullable(),
  /** Whether a match needs reading before it counts. */
  contextual: z.boolean(),
  note: z.string(),
  /** For a glossary. A source names the document or book that is quoted. */
  definition: z.string(),
  definitionSource: z.string(),
  example: z.string(),
  exampleSource: z.string(),
  /** The terms that it is a kind of. */
  broader: texts.readonly(),
  /** Other spellings, whose matches count as the term's. */
  variants: texts.readonly(),
  /** Phrases inside which the term does not match. */
  exceptions: texts.readonly(),
  ...matching.shape,
  /** Forms that it would match and must not, in any letter case. */
  droppedForms: texts.readonly(),
});
export type Details = z.infer<typeof details>;

export const NO_DETAILS: Details = {
  categories: [],
  weight: null,
  contextual: false,
  note: '',
  definition: '',
  definitionSource: '',
  example: '',
  exampleSource: '',
  broader: [],
  variants: [],
  exceptions: [],
  ...BY_SPELLING,
  droppedForms: [],
};

export const entry = details.extend({
  /** As people see it. A `*` at either end of a word stands for any letters. */
  term: z.string(),
  status: z.enum(STATUS_IDS),
  /** Who gave it this status, and when. */
  author: z.string(),
  time,
});
export type Entry = z.infer<typeof entry>;

export const COLOR = /^#[\da-f]{6}$/i;
export const category = z.object({
  name: z.string(),
  color: z.string().regex(COLOR, 'expected a colour such as #3b82d6'),
});
export type Category = z.infer<typeof category>;

export const ORDERS = ['likeliest', 'coverage'] as const;

/** A lexicon in a project, with how its suggestions are made. */
export const lexiconRecord = named.extend({
  method: z.string(),
  order: z.enum(ORDERS).optional(),
  /** The column whose labels guide the ranker now, and all that ever did. */
  labels: z.string().optional(),
  guidedBy: texts.optional(),
});
export const newLexicon = (projectId: string, name: string) => ({ ...created(), projectId, name, method: 'default' });

/** What a lexicon holds at one moment. */
export interface Contents {
  /** By term, the latest decision last. */
  entries: ReadonlyMap<string, Entry>;
  /** By name. */
  categories: ReadonlyMap<string, Category>;
}

/** A lexicon as it travels to and from a file. An entry's author is empty, and its time 0, if the file does not say. */
export interface Lexicon {
  name: string;
  categories: Category[];
  entries: Entry[];
  /** Only a project has them. */
  marks?: MatchEntry['marks'];
  guidedBy?: string[];
}

export function lexiconOf(name: string, { entries, categories }: Contents): Lexicon {
  return { name, categories: [...categories.values()], entries: [...entries.values()] };
}

/** The definition and the example of the first entry that has each, with its source, and the broader terms of all. */
export function glossaryOf(entries: readonly Partial<Details>[]) {
  const defined = entries.find(({ definition }) => definition);
  const shown = entries.find(({ example }) => example);
  return {
    definition: defined?.definition ?? '',
    definitionSource: defined?.definitionSource ?? '',
    example: shown?.example ?? '',
    exampleSource: shown?.exampleSource ?? '',
    broader: [...new Set(entries.flatMap(({ broader }) => broader ?? []))].filter(Boolean),
  };
}

export const spellingsOf = ({ term, variants }: Pick<Entry, 'term' | 'variants'>): string[] => [term, ...variants];

/** Each stands out from both the light and the dark background. */
const CATEGORY_COLORS = [
  ...['#3b82d6', '#d9730d', '#2f9e62', '#d6457a', '#8f68d9'],
  ...['#1899a3', '#a88a12', '#dc4c3e', '#71952a', '#7d8597'],
];

/** The categories among `names` that `known` lacks, each in the colour that is then least used. */
export function newCategories(known: Contents['categories'], names: Iterable<string>): Category[] {
  const uses = CATEGORY_COLORS.map((color) => [...known.values()].filter((other) => other.color === color).length);
  return [...new Set(names)]
    .filter((name) => !known.has(name))
    .map((name) => {
      const least = uses.indexOf(Math.min(...uses));
      uses[least]++;
      return { name, color: CATEGORY_COLORS[least] };
    });
}
