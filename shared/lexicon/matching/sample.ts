import { top } from '../../arrays/top';
import { hitsAt, type Hit } from '../../browse/concordance';
import type { Corpus } from '../../corpus/corpus';
import type { Context } from '../../corpus/derive';
import { findTerm } from '../../corpus/find-term';
import { spellingAt } from '../../corpus/spelling';
import { isWildcard } from '../../corpus/wildcards';
import { Boundary } from '../../text/boundaries';
import { Kind } from '../../text/tokenize';
import { covers, matchLexicon, patternAt, type Pattern } from './match';
import type { MatchingRequest } from './requests';

export interface SampledMatch extends Hit {
  /** Names the match whatever else the corpus holds. */
  key: string;
  /** The term or variant that made it. */
  spelling: string;
  /** Phrases that would except it, with how many of the term's matches each would take away. */
  exceptions: { phrase: string; removes: number }[];
}

export interface Sample {
  total: number;
  matches: SampledMatch[];
}

/** A number for each place that looks random and depends on nothing else (the finaliser of MurmurHash3). */
function lot(place: number, seed: number): number {
  let bits = place ^ Math.imul(seed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A random sample of a term's matches. With one seed, a match stays in it as it grows and as others are excepted. */
export async function sampleMatches(
  context: Context,
  { entries, term, size, seed }: MatchingRequest<'sampleMatches'>,
): Promise<Sample> {
  const { corpus } = context;
  const matches = await matchLexicon(context, entries);
  const entry = entries.findIndex((each) => each.term === term);
  const own: number[] = [];
  for (let match = 0; match < matches.places.length; match++)
    if (patternAt(matches, match).entry === entry) own.push(match);

  const removedBy = (phrase: string) => {
    const found = findTerm(corpus, phrase);
    return found
      ? own.filter((match) => covers(found, matches.places[match], patternAt(matches, match).length)).length
      : 0;
  };
  const lots = Float64Array.from(own, (match) => lot(matches.places[match], seed));
  const drawn = top(lots, size).map((i) => {
    const place = matches.places[own[i]];
    const pattern = patternAt(matches, own[i]);
    const [hit] = hitsAt(corpus, Uint32Array.of(place), pattern.length);
    const exceptions = phrasesAround(corpus, place, pattern).map((phrase) => ({ phrase, removes: removedBy(phrase) }));
    return {
      ...hit,
      key: `${hit.id}:${hit.start}:${hit.match}`,
      spelling: pattern.spelling,
      exceptions: exceptions.filter(({ removes }) => removes > 0),
    };
  });
  return { total: own.length, matches: drawn };
}

/** The match with the word before it and with the word after it; for a wildcard, also the match alone. */
function phrasesAround(corpus: Corpus, place: number, { spelling, length }: Pattern): string[] {
  const { words, boundaries } = corpus.tokens;
  const joins = (neighbour: number, later: number) =>
    boundaries[later] < Boundary.paragraph && corpus.words.kinds[words[neighbour]] <= Kind.number;
  return [
    ...(isWildcard(spelling) ? [spellingAt(corpus, place, length)] : []),
    ...(joins(place - 1, place) ? [spellingAt(corpus, place - 1, length + 1)] : []),
    ...(joins(place + length, place + length) ? [spellingAt(corpus, place, length + 1)] : []),
  ];
}
