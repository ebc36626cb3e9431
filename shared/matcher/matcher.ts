/**
 * The one matcher. It needs only tokens, so it runs alike over the index of a corpus and over a stream of batches.
 * The rules are in docs/reference/lexicons.md, "How terms match".
 */
import type { Language } from '../text/language';
import type { MatchEntry } from './match-entry';
import { MatchesBuilder, type PackedMatches } from './matches';
import { compilePatterns, type Patterns } from './patterns';
import { Scanner, type Candidate } from './scanner';
import { formAt, type Tokenised } from './tokenised';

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
  readonly patterns: Patterns;
  readonly #scanner: Scanner;

  /** `languages` are those that the forms name. Both may grow between two runs. */
  constructor(
    private readonly entries: readonly MatchEntry[],
    private readonly forms: Tokenised['forms'],
    languages: readonly Language[],
  ) {
    this.patterns = compilePatterns(entries);
    this.#scanner = new Scanner(this.patterns, forms, languages);
  }

  /** A run over a text. `visit` takes ascending tokens: all of them, or all at which something can start. */
  over(tokens: Tokenised['tokens']) {
    const text = { forms: this.forms, tokens };
    const found = new MatchesBuilder(this.entries.length);
    // Candidates that overlap, directly or through others, are settled together.
    const open: Candidate[] = [];
    const { scan, opens } = this.#scanner.over(tokens, open);
    let reach = -1;
    const settle = () => {
      this.#settle(text, open, found);
      while (open.length > 0) open.pop();
    };
    const visit = (token: number) => {
      if (!opens(token)) return;
      if (token > reach && open.length > 0) settle();
      const from = open.length;
      scan(token);
      for (let i = from; i < open.length; i++) reach = Math.max(reach, open[i].last);
    };
    const end = (): PackedMatches => {
      settle();
      return found.build();
    };
    return { visit, end };
  }

  all(tokens: Tokenised['tokens']): PackedMatches {
    const { visit, end } = this.over(tokens);
    for (let token = 0; token < tokens.forms.length; token++) visit(token);
    return end();
  }

  #settle(text: Tokenised, candidates: Candidate[], found: MatchesBuilder): void {
    if (candidates.length > 1) {
      candidates.sort(byPrecedence);
    }
    /** For each entry, the furthest end of its exceptions that have started. */
    let excepted: Map<number, number> | undefined;
    let taken = 0;
    for (const candidate of candidates) {
      const { start, end, pattern } = candidate;
      const { entry } = pattern;
      const exceptedTo = excepted?.get(entry) ?? 0;
      if (pattern.isException) (excepted ??= new Map()).set(entry, Math.max(exceptedTo, end));
      else if (end <= exceptedTo) found.losses[entry] |= Loss.excepted;
      else if (this.#isDropped(text, candidate)) found.losses[entry] |= Loss.dropped;
      else if (start < taken) found.losses[entry] |= Loss.overlapped;
      else {
        taken = end;
        found.add(candidate, entry);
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

/** An entry that matches all its forms, in any case. */
export const loosened = (entry: MatchEntry): MatchEntry => ({ ...entry, forms: 'all', letterCase: 'any' });
