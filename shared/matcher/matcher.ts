/**
 * The one matcher. It needs only tokens, so it runs alike over the index of a corpus and over a stream of batches.
 * The rules are in docs/reference/lexicons.md, "How terms match".
 */
import type { Language } from '../text/language';
import type { MatchEntry } from './match-entry';
import { compilePatterns } from './patterns';
import { Scanner, type Candidate } from './scanner';
import { formAt, type Span, type Tokenised } from './tokenised';

export interface Match extends Span {
  /** The entry's place in the lexicon. */
  entry: number;
}

/** Why a place where an entry fits is not a match of it, as bits. */
export const Loss = { excepted: 1, dropped: 2, overlapped: 4 } as const;

function byPrecedence(a: Candidate, b: Candidate): number {
  const order =
    a.start - b.start ||
    Number(b.pattern.isException) - Number(a.pattern.isException) ||
    b.end - a.end ||
    b.pattern.rank - a.pattern.rank ||
    a.distance - b.distance;
  if (order !== 0) return order;
  if (a.pattern.spelling === b.pattern.spelling) return a.pattern.entry - b.pattern.entry;
  return a.pattern.spelling < b.pattern.spelling ? -1 : 1;
}

export class Matcher {
  readonly scanner: Scanner;
  /** For each entry, every `Loss` that it has had so far. */
  readonly losses: Uint8Array;

  constructor(private readonly entries: readonly MatchEntry[]) {
    this.scanner = new Scanner(compilePatterns(entries));
    this.losses = new Uint8Array(entries.length);
  }

  /**
   * A run over a text. `visit` takes ascending tokens: all of them, or all at which something can start.
   * `emit` hears of the matches, which ascend and never overlap, by the time that `end` returns.
   */
  over(text: Tokenised, languages: readonly Language[], emit: (match: Match) => void) {
    // Candidates that overlap, directly or through others, are settled together.
    const open: Candidate[] = [];
    const scan = this.scanner.over(text, languages, open);
    let reach = -1;
    const end = () => {
      this.#settle(text, open, emit);
      open.length = 0;
    };
    const visit = (token: number) => {
      if (token > reach && open.length > 0) end();
      const from = open.length;
      scan(token);
      for (let i = from; i < open.length; i++) reach = Math.max(reach, open[i].last);
    };
    return { visit, end };
  }

  #settle(text: Tokenised, candidates: Candidate[], emit: (match: Match) => void): void {
    if (candidates.length > 1) {
      candidates.sort(byPrecedence);
    }
    /** For each entry, the furthest end of its exceptions that have started. */
    let excepted: Map<number, number> | undefined;
    let taken = 0;
    for (const candidate of candidates) {
      const { first, last, start, end, pattern } = candidate;
      const { entry } = pattern;
      const exceptedTo = excepted?.get(entry) ?? 0;
      if (pattern.isException) (excepted ??= new Map()).set(entry, Math.max(exceptedTo, end));
      else if (end <= exceptedTo) this.losses[entry] |= Loss.excepted;
      else if (this.#isDropped(text, candidate)) this.losses[entry] |= Loss.dropped;
      else if (start < taken) this.losses[entry] |= Loss.overlapped;
      else {
        taken = end;
        emit({ first, last, start, end, entry });
      }
    }
  }

  #isDropped(text: Tokenised, candidate: Candidate): boolean {
    const { droppedForms } = this.entries[candidate.pattern.entry];
    if (!droppedForms) return false;
    const form = formAt(text, candidate).toLowerCase();
    return droppedForms.some((dropped) => dropped.toLowerCase() === form);
  }
}
