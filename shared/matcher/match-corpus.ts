import { sum } from 'd3-array';
import { RowsBuilder } from '../arrays/rows';
import type { Corpus } from '../corpus/corpus';
import type { Context } from '../corpus/derive';
import { placesOfForms } from '../corpus/hashtags';
import { inTurns } from '../job';
import { SharedWork } from '../shared-work';
import type { MatchEntry } from './match-entry';
import { Matcher, type Match } from './matcher';
import { openingForms } from './openings';

/** All the matches in a corpus. They ascend and never overlap. */
export interface Matches {
  count: number;
  at: (match: number) => Match;
  /** For each entry, the bits of every `Loss` that it had. */
  losses: Uint8Array;
}

const FIELDS = 5;
const TOKENS_PER_STEP = 2048;
/** Reading every token is quicker than gathering more than this share of them from the index. */
const SPARSE_SHARE = 1 / 32;

const latest = new WeakMap<Corpus, Record<'one' | 'many', SharedWork<Matches>>>();

/** The last answers are kept, since a report, its samples and its export all ask for them. */
export function matchCorpus(context: Context, entries: readonly MatchEntry[]): Promise<Matches> {
  const work = latest.get(context.corpus) ?? { one: new SharedWork(1), many: new SharedWork(1) };
  latest.set(context.corpus, work);
  return work[entries.length === 1 ? 'one' : 'many'].get(entries, context.job, async (job) =>
    withoutWrongSenses({ ...context, job }, entries, await findMatches({ ...context, job }, entries)),
  );
}

async function withoutWrongSenses(
  context: Context,
  entries: readonly MatchEntry[],
  matches: Matches,
): Promise<Matches> {
  const dropped = new Set<string>();
  for (const [place, { marks }] of entries.entries()) {
    if (!marks) continue;
    const hits = listed(matchesWhere(matches, ({ entry }) => entry === place));
    const isWrong = await (await import('./senses')).wrongSenses(context, hits, marks);
    for (const { first, start } of hits.filter((_, i) => isWrong[i])) dropped.add(`${first} ${start}`);
  }
  if (dropped.size === 0) return matches;
  return matchesWhere(matches, ({ entry, first, start }) => !entries[entry].marks || !dropped.has(`${first} ${start}`));
}

export const listed = ({ count, at }: Matches): Match[] => Array.from({ length: count }, (_, match) => at(match));

/** The entries, so that they match in every sense. */
export const unmarked = (entries: readonly MatchEntry[]): MatchEntry[] =>
  entries.map((entry) => ({ ...entry, marks: undefined }));

/** As `matchCorpus`, in every sense, for an answer that is needed once. */
export async function findMatches(context: Context, entries: readonly MatchEntry[]): Promise<Matches> {
  const { corpus, job } = context;
  const { forms, tokens } = corpus;
  const matcher = new Matcher(entries);
  const packed = new RowsBuilder();
  const { visit, end } = matcher.over(corpus, corpus.allRules, (match) => {
    for (const field of [match.first, match.last, match.start, match.end, match.entry]) packed.add(field);
  });

  const openings = await openingForms(context, matcher.scanner);
  const opens = new Uint8Array(forms.texts.length);
  for (const form of openings) opens[form] = 1;
  const isSparse = sum(openings, (form) => forms.counts[form]) < SPARSE_SHARE * tokens.forms.length;
  const places = isSparse ? placesOfForms(corpus, openings) : undefined;
  const total = (places ?? tokens.forms).length;
  await inTurns(job, 'Matching terms', Math.ceil(total / TOKENS_PER_STEP), (step) => {
    for (let i = step * TOKENS_PER_STEP, to = Math.min(total, i + TOKENS_PER_STEP); i < to; i++) {
      const token = places ? places[i] : i;
      if (opens[tokens.forms[token]]) visit(token);
    }
  });
  end();

  const { values } = packed.build();
  function at(match: number): Match {
    const i = FIELDS * match;
    return { first: values[i], last: values[i + 1], start: values[i + 2], end: values[i + 3], entry: values[i + 4] };
  }
  return { count: values.length / FIELDS, at, losses: matcher.losses };
}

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

export const matchesIn = ({ documents: { starts } }: Corpus, matches: Matches, document: number): Match[] =>
  matchesBetween(matches, starts[document], starts[document + 1]);

/** Some of the matches, in their order. */
export function matchesWhere(matches: Matches, isWanted: (match: Match) => boolean): Matches {
  const wanted = new RowsBuilder();
  for (let match = 0; match < matches.count; match++) if (isWanted(matches.at(match))) wanted.add(match);
  const { values } = wanted.build();
  return { ...matches, count: values.length, at: (match) => matches.at(values[match]) };
}

/** The first token of each match. */
export const placesOf = ({ count, at }: Matches): Uint32Array => new Uint32Array(count).map((_, i) => at(i).first);

/** A term, alone or as one of the `entries`, which say how it matches and may take places from it. */
export interface Sought {
  term: string;
  entries?: readonly MatchEntry[];
}

export async function matchesOfTerm(context: Context, { term, entries = [{ term }] }: Sought): Promise<Matches> {
  const matches = await matchCorpus(context, entries);
  const own = entries.findIndex((entry) => entry.term === term);
  return entries.length === 1 && own === 0 ? matches : matchesWhere(matches, ({ entry }) => entry === own);
}
