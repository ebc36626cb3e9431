import { RowsBuilder } from '../arrays/rows';
import type { CorpusText } from '../corpus/corpus';
import type { Span } from './tokenised';

export interface Match extends Span {
  /** The entry's place in the lexicon. */
  entry: number;
}

/** All the matches in a text. They ascend and never overlap. */
export interface Matches {
  count: number;
  at: (match: number) => Match;
  /** For each entry, the bits of every `Loss` that it had. */
  losses: Uint8Array;
  /** What `placesOf` gives, where it is at hand. */
  places?: Uint32Array;
}

/** The same as plain data, which can pass between threads. */
export interface PackedMatches {
  values: Uint32Array;
  losses: Uint8Array;
}

const FIELDS = 5;

export class MatchesBuilder {
  readonly #values = new RowsBuilder();
  readonly losses: Uint8Array;

  constructor(entries: number) {
    this.losses = new Uint8Array(entries);
  }

  add({ first, last, start, end }: Span, entry: number): void {
    const values = this.#values;
    values.add(first);
    values.add(last);
    values.add(start);
    values.add(end);
    values.add(entry);
  }

  build(): PackedMatches {
    return { values: this.#values.build().values, losses: this.losses };
  }
}

export function unpacked({ values, losses }: PackedMatches): Matches {
  function at(match: number): Match {
    const i = FIELDS * match;
    return { first: values[i], last: values[i + 1], start: values[i + 2], end: values[i + 3], entry: values[i + 4] };
  }
  return { count: values.length / FIELDS, at, losses };
}

export const listed = ({ count, at }: Matches): Match[] => Array.from({ length: count }, (_, match) => at(match));

/** The matches that start from the token `first` up to `end`. */
export function matchesBetween({ count, at }: Matches, first: number, end: number): Match[] {
  let low = 0;
  for (let high = count; low < high;) {
    const middle = (low + high) >>> 1;
    if (at(middle).first < first) low = middle + 1;
    else high = middle;
  }
  const found: Match[] = [];
  while (low < count && at(low).first < end) found.push(at(low++));
  return found;
}

export const matchesIn = ({ documents: { starts } }: CorpusText, matches: Matches, document: number): Match[] =>
  matchesBetween(matches, starts[document], starts[document + 1]);

/** Some of the matches, in their order. */
export function matchesWhere(matches: Matches, isWanted: (match: Match) => boolean): Matches {
  const wanted = new RowsBuilder();
  for (let match = 0; match < matches.count; match++) if (isWanted(matches.at(match))) wanted.add(match);
  const { values } = wanted.build();
  return { losses: matches.losses, count: values.length, at: (match) => matches.at(values[match]) };
}

/** The first token of each match. */
export const placesOf = ({ count, at, places }: Matches): Uint32Array =>
  places ?? new Uint32Array(count).map((_, i) => at(i).first);

/** By entry: 1 if it fits anywhere, even where it has lost the place. */
export function fitting({ count, at, losses }: Matches): Uint8Array {
  const fits = losses.map(Math.sign);
  for (let match = 0; match < count; match++) fits[at(match).entry] = 1;
  return fits;
}
