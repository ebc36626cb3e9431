export interface Suggestion {
  /** The commonest form that occurs in the corpus. */
  term: string;
  /** Higher is better; the scale is the method's own. */
  score: number;
  count: number;
  /** Disguised and stretched spellings of it in the corpus, such as "stup1d" and "stuuupid". */
  spellings: string[];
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
  /** An estimate of how many more terms are worth accepting, once there are decisions enough to make one. */
  goodTermsLeft?: number;
}

export interface MethodSummary {
  id: string;
  label: string;
  /** One sentence for someone choosing a method. */
  description: string;
  citation?: string;
}

export function describeAbsence({ seed, nearest }: AbsentSeed): string {
  return `"${seed}" does not occur${nearest.length > 0 ? ` (nearest: ${nearest.join(', ')})` : ''}.`;
}
