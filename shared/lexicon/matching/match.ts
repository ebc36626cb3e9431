import { bisectRight } from 'd3-array';
import { RowsBuilder } from '../../arrays/rows';
import type { Corpus } from '../../corpus/corpus';
import type { Context } from '../../corpus/derive';
import { findTerm, type FoundTerm } from '../../corpus/find-term';
import { isWildcard } from '../../corpus/wildcards';
import { inTurns, type Job } from '../../job';
import { SharedWork } from '../../shared-work';
import { spellingsOf } from '../editing/entry';
import type { MatchEntry } from './match-entry';

/** One spelling of an entry that occurs in the corpus. */
export interface Pattern {
  /** The entry's place in the lexicon. */
  entry: number;
  spelling: string;
  /** In tokens. */
  length: number;
  places: Uint32Array;
}

/** Matches never overlap, and ascend. */
export interface Matches {
  /** The first token of each match, and the place of its pattern in `patterns`. */
  places: Uint32Array;
  patternOf: Uint32Array;
  patterns: Pattern[];
  /** The matches of document `d` are from `offsets[d]` up to `offsets[d + 1]`. */
  offsets: Uint32Array;
  /** For each entry, how many places its exceptions took from it. */
  excepted: Uint32Array;
}

const latest = new WeakMap<Corpus, SharedWork<Matches>>();

/** The matches of a lexicon. The last answer is kept, since a report, its samples and its export all ask for it. */
export function matchLexicon({ corpus, job }: Context, entries: readonly MatchEntry[]): Promise<Matches> {
  const work = latest.get(corpus) ?? new SharedWork<Matches>(1);
  latest.set(corpus, work);
  return work.get(entries, job, async (own) => {
    const { patterns, excepted } = await findPatterns(corpus, entries, own);
    return { ...resolveOverlaps(corpus, patterns), patterns, excepted };
  });
}

async function findPatterns(corpus: Corpus, entries: readonly MatchEntry[], job: Job) {
  const patterns: Pattern[] = [];
  const excepted = new Uint32Array(entries.length);
  await inTurns(job, 'Matching terms', entries.length, (entry) => {
    const { term, variants = [], exceptions = [] } = entries[entry];
    const phrases = exceptions.flatMap((phrase) => findTerm(corpus, phrase) ?? []);
    for (const spelling of spellingsOf({ term, variants })) {
      const found = findTerm(corpus, spelling);
      if (!found) continue;
      const { length } = found.words;
      const places = phrases.reduce(
        (left, phrase) => left.filter((place) => !covers(phrase, place, length)),
        found.places,
      );
      excepted[entry] += found.places.length - places.length;
      const isHashtag = (place: number) => found.hashtags?.has(place);
      patterns.push({ entry, spelling, length, places: places.filter((place) => !isHashtag(place)) });
      if (found.hashtags) patterns.push({ entry, spelling, length: 1, places: places.filter(isHashtag) });
    }
  });
  return { patterns: patterns.sort(byPrecedence), excepted };
}

/** Whether an occurrence of the phrase holds all the `length` tokens from `place` on. */
export function covers({ places, words }: FoundTerm, place: number, length: number): boolean {
  const last = bisectRight(places, place) - 1;
  return last >= 0 && places[last] + words.length >= place + length;
}

/** More words first, then a spelled-out term, then the longer prefix, then the alphabet. */
function byPrecedence(a: Pattern, b: Pattern): number {
  const closeness = ({ spelling }: Pattern) => (isWildcard(spelling) ? spelling.length : Number.MAX_SAFE_INTEGER);
  return b.length - a.length || closeness(b) - closeness(a) || (a.spelling < b.spelling ? -1 : 1);
}

/** Reads each document from its start, takes the best pattern that begins at a token, and goes on after it. */
function resolveOverlaps({ tokens, documents }: Corpus, patterns: Pattern[]) {
  const best = new Int32Array(tokens.words.length).fill(-1);
  for (let pattern = patterns.length - 1; pattern >= 0; pattern--) {
    for (const place of patterns[pattern].places) best[place] = pattern;
  }
  const byDocument = new RowsBuilder();
  for (let document = 1, token = 0; document < documents.starts.length; document++) {
    while (token < documents.starts[document]) {
      if (best[token] >= 0) byDocument.add(token);
      token += best[token] >= 0 ? patterns[best[token]].length : 1;
    }
    byDocument.endRow();
  }
  const { values: places, offsets } = byDocument.build();
  return { places, offsets, patternOf: places.map((place) => best[place]) };
}

export const patternAt = ({ patterns, patternOf }: Matches, match: number): Pattern => patterns[patternOf[match]];
