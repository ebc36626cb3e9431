import type { Trend } from '../terms/trends';

export interface Suggestion {
  /** The commonest form that occurs in the corpus. */
  term: string;
  /** Higher is better; the scale is the method's own. */
  score: number;
  count: number;
  /** Disguised and stretched spellings of it in the corpus, such as "stup1d" and "stuuupid". */
  spellings: string[];
  /** Set if the latest source uses it significantly more than the earlier ones. */
  trend?: Trend;
  /** The likeliest, where several categories are grown. */
  category?: string;
  /** In the order by coverage: how many of its documents hold no term of the lexicon yet. */
  newDocuments?: number;
}

/** An undecided disguise of a seed or an accepted term. */
export interface MissedSpelling {
  term: string;
  count: number;
  spellingOf: string;
}

export interface AbsentSeed {
  seed: string;
  /** Words of the corpus that are spelled like it. */
  nearest: string[];
}

/** How many undecided terms the curator would still accept. */
export interface Estimate {
  goodTermsLeft: number;
  /** It holds the truth about four times in five. */
  goodTermsRange: [low: number, high: number];
  /** Whether those that are left lie so scattered that reading on costs more than it brings. */
  isExhausted: boolean;
}

/** It has an estimate once there are decisions enough to tell. */
export interface Expansion extends Partial<Estimate> {
  /** Best first, without seeds or decided terms. */
  suggestions: Suggestion[];
  absentSeeds: AbsentSeed[];
  /** Whether nothing could be ranked, as no seed or accepted term occurs. */
  lacksSeeds: boolean;
  missedSpellings: MissedSpelling[];
  /** Whether the method had neither the pretrained model nor general vectors, and would gain much by the model. */
  wantsModel?: boolean;
}

export function describeAbsence({ seed, nearest }: AbsentSeed): string {
  return `"${seed}" does not occur${nearest.length > 0 ? ` (nearest: ${nearest.join(', ')})` : ''}.`;
}
