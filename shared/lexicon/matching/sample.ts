import { top } from '../../arrays/top';
import { hitAmong, type Hit } from '../../browse/concordance';
import type { CorpusText } from '../../corpus/corpus';
import { wordAt } from '../../corpus/corpus-index';
import type { TextContext } from '../../corpus/derive';
import { spellingAt } from '../../corpus/spelling';
import { findMatches, matchesOfTerm, unmarked } from '../../matcher/match-corpus';
import type { MatchEntry } from '../../matcher/match-entry';
import { matchesBetween, type Match } from '../../matcher/matches';
import { keyOfHit } from '../../matcher/senses';
import { goesInside } from '../../matcher/slots';
import { Boundary } from '../../text/boundaries';
import { hasStars } from '../../text/stars';
import { Kind } from '../../text/tokenize';
import { sameText } from '../../text/typed-list';
import type { MatchingRequest } from './requests';

export interface SampledMatch extends Hit {
  /** Names the match whatever else the corpus holds. */
  key: string;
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
  context: TextContext,
  { entries, term, size, seed }: MatchingRequest<'sampleMatches'>,
): Promise<Sample> {
  const { corpus } = context;
  const matches = await matchesOfTerm(context, { term, entries: unmarked(entries) });
  const entry = entries.find((each) => each.term === term);
  if (!entry) return { total: 0, matches: [] };
  const lots = new Float64Array(matches.count).map((_, match) => lot(matches.at(match).first, seed));
  const drawn = top(lots, size).map((match) => {
    const own = matches.at(match);
    return {
      hit: { ...hitAmong(corpus, own, matches), key: keyOfHit(corpus, own) },
      phrases: phrasesAround(corpus, own, entry),
    };
  });

  const removals = new Map<string, number>();
  for (const phrase of new Set(drawn.flatMap(({ phrases }) => phrases))) {
    const { forms, extent } = entry;
    const covers = await findMatches(context, [{ term: phrase, forms, extent, letterCase: 'any' }]);
    let removes = 0;
    for (let cover = 0; cover < covers.count; cover++) {
      const { first, last, start, end } = covers.at(cover);
      removes += matchesBetween(matches, first, last + 1).filter((own) => own.start >= start && own.end <= end).length;
    }
    removals.set(phrase, removes);
  }
  return {
    total: matches.count,
    matches: drawn.map(({ hit, phrases }) => ({
      ...hit,
      exceptions: phrases
        .map((phrase) => ({ phrase, removes: removals.get(phrase) ?? 0 }))
        .filter(({ removes }) => removes > 0),
    })),
  };
}

/** The match with the word before it and with the word after it; if the entry takes parts of words, also its words. */
function phrasesAround(corpus: CorpusText, { first, last }: Match, entry: MatchEntry): string[] {
  const { boundaries } = corpus.tokens;
  const length = last - first + 1;
  const joins = (neighbour: number, later: number) =>
    boundaries[later] < Boundary.paragraph && corpus.words.kinds[wordAt(corpus, neighbour)] <= Kind.number;
  const whole = spellingAt(corpus, first, length);
  const isPartial = [entry.term, ...(entry.variants ?? [])].some((each) => hasStars(each) || goesInside(each, entry));
  return [
    ...(isPartial && !sameText(whole, entry.term) ? [whole] : []),
    ...(joins(first - 1, first) ? [spellingAt(corpus, first - 1, length + 1)] : []),
    ...(joins(last + 1, last + 1) ? [spellingAt(corpus, first, length + 1)] : []),
  ];
}
