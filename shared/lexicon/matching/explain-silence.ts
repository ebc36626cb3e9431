import type { Context } from '../../corpus/derive';
import { findMatches, type Matches } from '../../matcher/match-corpus';
import type { MatchEntry } from '../../matcher/match-entry';
import { Loss } from '../../matcher/matcher';
import { LONGEST_SPELLING } from '../../matcher/patterns';
import { slotsOf } from '../../matcher/slots';
import { Kind } from '../../text/tokenize';
import type { Silence } from './silences';

const INNER_STAR = /\p{L}\*\p{L}/u;
const PATTERN = /\S\|\S|\[.+\]|\.[*+]|\\[a-z]|^\^|\(.+\)[?*]/;

function flawOf(spelling: string): Silence | undefined {
  if (spelling.length > LONGEST_SPELLING) return 'long';
  const slots = slotsOf(spelling, {});
  if (slots.length === 0) return 'empty';
  if (slots.some(({ kind }) => kind === Kind.link)) return 'link';
  return PATTERN.test(spelling) ? 'pattern' : INNER_STAR.test(spelling) ? 'innerStar' : undefined;
}

/** Why each of the `silent` entries, which are given by their places, has none of the matches. */
export async function explainSilences(
  context: Context,
  entries: readonly MatchEntry[],
  { losses }: Matches,
  silent: readonly number[],
): Promise<Map<number, Silence>> {
  const unseen = silent.filter((entry) => losses[entry] === 0);
  const loose = await findMatches(
    context,
    unseen.map((entry) => ({ ...entries[entry], forms: 'all', letterCase: 'any' })),
  );
  const occurring = new Set(unseen.filter((_, i) => loose.losses[i] > 0));
  for (let match = 0; match < loose.count; match++) occurring.add(unseen[loose.at(match).entry]);

  function silenceOf(entry: number): Silence {
    const loss = (['overlapped', 'dropped', 'excepted'] as const).find((name) => losses[entry] & Loss[name]);
    if (loss) return loss;
    if (occurring.has(entry)) return 'otherForms';
    const { term, variants = [] } = entries[entry];
    return (variants.every(flawOf) ? flawOf(term) : undefined) ?? 'absent';
  }
  return new Map(silent.map((entry) => [entry, silenceOf(entry)]));
}
