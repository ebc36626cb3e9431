import { sum } from 'd3-array';
import type { CorpusText } from '../corpus/corpus';
import type { TextContext } from '../corpus/derive';
import { placesOfForms } from '../corpus/places';
import { inTurns } from '../job';
import { SharedWork } from '../shared-work';
import { matchFormByForm, takesSingleTokens } from './form-by-form';
import type { MatchEntry } from './match-entry';
import { Matcher } from './matcher';
import { listed, matchesWhere, unpacked, type Matches } from './matches';
import { openingForms } from './openings';

const TOKENS_PER_STEP = 2048;
/** Reading every token is quicker than gathering more than this share of them from the index. */
const SPARSE_SHARE = 1 / 32;

const latest = new WeakMap<CorpusText, Record<'one' | 'many', SharedWork<Matches>>>();

/** The last answers are kept, since a report, its samples and its export all ask for them. */
export function matchCorpus(context: TextContext, entries: readonly MatchEntry[]): Promise<Matches> {
  const work = latest.get(context.corpus) ?? { one: new SharedWork(1), many: new SharedWork(1) };
  latest.set(context.corpus, work);
  return work[entries.length === 1 ? 'one' : 'many'].get(entries, context.job, async (job) =>
    withoutWrongSenses({ ...context, job }, entries, await findMatches({ ...context, job }, entries)),
  );
}

async function withoutWrongSenses(
  context: TextContext,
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

/** The entries, so that they match in every sense. */
export const unmarked = (entries: readonly MatchEntry[]): MatchEntry[] =>
  entries.map((entry) => ({ ...entry, marks: undefined }));

/** As `matchCorpus`, in every sense, for an answer that is needed once. */
export async function findMatches(context: TextContext, entries: readonly MatchEntry[]): Promise<Matches> {
  const { corpus, job } = context;
  const { forms, tokens } = corpus;
  const matcher = new Matcher(entries, forms, corpus.allRules);
  const openings = await openingForms(context, matcher.patterns);
  const isSparse = sum(openings, (form) => forms.counts[form]) < SPARSE_SHARE * tokens.forms.length;
  if ((isSparse || entries.length === 1) && takesSingleTokens(matcher.patterns))
    return matchFormByForm(corpus, matcher, openings);
  const places = isSparse ? placesOfForms(corpus, openings) : undefined;
  const opens = new Uint8Array(places ? 0 : forms.texts.length);
  for (const form of places ? [] : openings) opens[form] = 1;
  const { visit, end } = matcher.over(tokens);
  const total = (places ?? tokens.forms).length;
  await inTurns(job, 'Matching terms', Math.ceil(total / TOKENS_PER_STEP), (step) => {
    for (let i = step * TOKENS_PER_STEP, to = Math.min(total, i + TOKENS_PER_STEP); i < to; i++) {
      if (places) visit(places[i]);
      else if (opens[tokens.forms[i]]) visit(i);
    }
  });
  return unpacked(end());
}

/** A term, alone or as one of the `entries`, which say how it matches and may take places from it. */
export interface Sought {
  term: string;
  entries?: readonly MatchEntry[];
}

export async function matchesOfTerm(context: TextContext, { term, entries = [{ term }] }: Sought): Promise<Matches> {
  const matches = await matchCorpus(context, entries);
  const own = entries.findIndex((entry) => entry.term === term);
  return entries.length === 1 && own === 0 ? matches : matchesWhere(matches, ({ entry }) => entry === own);
}
