import type { TextContext } from '../../corpus/derive';
import { countForms, type TermCount } from '../../matcher/forms';
import { matchCorpus, matchesOfTerm } from '../../matcher/match-corpus';
import { formAt } from '../../matcher/tokenised';
import { explainSilences } from './explain-silence';
import type { MatchingRequest } from './requests';
import type { Silence } from './silences';

/** For each entry, the different ways in which the corpus writes its matches. */
export async function matchedForms(
  context: TextContext,
  { entries }: MatchingRequest<'matchedForms'>,
): Promise<string[][]> {
  const { count, at } = await matchCorpus(context, entries);
  const found = entries.map(() => new Set<string>());
  for (let match = 0; match < count; match++) found[at(match).entry].add(formAt(context.corpus, at(match)));
  return found.map((written) => [...written].sort());
}

export interface EntryForms {
  hits: number;
  /** Commonest first. */
  forms: TermCount[];
  silence?: Silence;
}

/** What one entry of a lexicon catches, or why it catches nothing. */
export async function entryForms(context: TextContext, request: MatchingRequest<'entryForms'>): Promise<EntryForms> {
  const { entries, term } = request;
  const matches = await matchesOfTerm(context, request);
  const own = entries.findIndex((entry) => entry.term === term);
  const silences = await explainSilences(context, entries, matches, matches.count === 0 && own >= 0 ? [own] : []);
  return { hits: matches.count, forms: countForms(context.corpus, matches), silence: silences.get(own) };
}
