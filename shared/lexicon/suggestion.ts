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

export interface Expansion {
  /** Best first, without seeds or decided terms. */
  suggestions: Suggestion[];
  absentSeeds: AbsentSeed[];
  /** Whether nothing could be ranked, as no seed or accepted term occurs. */
  lacksSeeds: boolean;
  missedSpellings: MissedSpelling[];
  /** How many good terms are expected among those worth reading down to, once there are decisions enough to tell. */
  goodTermsLeft?: number;
}

export function describeAbsence({ seed, nearest }: AbsentSeed): string {
  return `"${seed}" does not occur${nearest.length > 0 ? ` (nearest: ${nearest.join(', ')})` : ''}.`;
}
