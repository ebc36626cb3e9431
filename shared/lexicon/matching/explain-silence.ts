import type { TextContext } from '../../corpus/derive';
import { findMatches } from '../../matcher/match-corpus';
import type { MatchEntry } from '../../matcher/match-entry';
import { loosened, Loss } from '../../matcher/matcher';
import { fitting, type Matches } from '../../matcher/matches';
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
  context: TextContext,
  entries: readonly MatchEntry[],
  { losses }: Matches,
  silent: readonly number[],
): Promise<Map<number, Silence>> {
  const unseen = silent.filter((entry) => losses[entry] === 0);
  const fits = fitting(
    await findMatches(
      context,
      unseen.map((entry) => loosened(entries[entry])),
    ),
  );
  const occurring = new Set(unseen.filter((_, i) => fits[i]));
  return new Map(silent.map((entry) => [entry, silenceOf(entries[entry], losses[entry], occurring.has(entry))]));
}

/** For an entry without a match, given its losses and whether it fits when it is loosened. */
export function silenceOf({ term, variants = [] }: MatchEntry, losses: number, fitsLoosely: boolean): Silence {
  const loss = (['overlapped', 'dropped', 'excepted'] as const).find((name) => losses & Loss[name]);
  if (loss) return loss;
  if (fitsLoosely) return 'otherForms';
  return (variants.every(flawOf) ? flawOf(term) : undefined) ?? 'absent';
}
