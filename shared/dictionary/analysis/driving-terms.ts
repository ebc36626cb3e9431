import { sort } from 'd3-array';
import type { TextContext } from '../../corpus/derive';
import { UserError } from '../../user-error';
import { countedIn } from './counted';
import { difference, rateOf, Size, Uses } from './estimate';
import { groupingOf, groupNamed, NO_GROUP } from './grouping';
import type { AnalysisRequest } from './requests';

/** A category's rate in a group and in what it is compared with, as a whole and term by term. */
export async function drivingTerms(context: TextContext, request: AnalysisRequest<'drivingTerms'>) {
  const { entries, measure, countNegated, category, group, against } = request;
  const grouping = await groupingOf(context, request);
  const { ofEntry, words, offsets, categoryNamed, usesIn } = await countedIn(context, entries);
  const wanted = categoryNamed(category);
  const own = groupNamed(grouping, group);
  const other = against === undefined ? undefined : groupNamed(grouping, against);

  const sizes = [new Size(), new Size()];
  const whole = [new Uses(), new Uses()];
  const byEntry = new Map<number, Uses[]>();
  grouping.groupOf.forEach((its, document) => {
    if (its !== own && (other === undefined ? its === NO_GROUP : its !== other)) return;
    const side = Number(its !== own);
    sizes[side].add(words[document]);
    if (offsets[document] === offsets[document + 1]) return;
    let total = 0;
    for (const [entry, hits] of usesIn(document, countNegated)) {
      if (!ofEntry[entry].includes(wanted)) continue;
      const uses = byEntry.get(entry) ?? [new Uses(), new Uses()];
      byEntry.set(entry, uses);
      uses[side].add(hits, words[document]);
      total += hits;
    }
    if (total > 0) whole[side].add(total, words[document]);
  });
  if (sizes[1].documents === 0) throw new UserError(`There is no other group to compare "${group}" with.`);

  function compared(uses: Uses[]) {
    const [here, there] = uses.map((each, side) => rateOf(measure, each, sizes[side]));
    return {
      hits: uses[0].hits,
      otherHits: uses[1].hits,
      rate: here.value,
      otherRate: there.value,
      ...difference(here, there),
    };
  }
  const terms = [...byEntry].map(([entry, uses]) => ({ term: entries[entry].term, ...compared(uses) }));
  return {
    category,
    group,
    against,
    measure,
    whole: compared(whole),
    /** The largest difference first, whichever way it goes. */
    terms: sort(
      terms,
      ({ value }) => -Math.abs(value),
      ({ term }) => term,
    ),
  };
}

export type Drivers = Awaited<ReturnType<typeof drivingTerms>>;
