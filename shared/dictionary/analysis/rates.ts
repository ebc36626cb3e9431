import type { TextContext } from '../../corpus/derive';
import { countedIn } from './counted';
import { rateOf, Size, Uses } from './estimate';
import { groupingOf, NO_GROUP } from './grouping';
import type { AnalysisRequest } from './requests';

/** Each category's rate in each group of documents. */
export async function categoryRates(context: TextContext, request: AnalysisRequest<'categoryRates'>) {
  const { entries, measure, countNegated, column } = request;
  const { groups, groupOf, period } = await groupingOf(context, request);
  const { names, ofEntry, words, matches, offsets, isNegated } = await countedIn(context, entries);
  const sums = groups.map(() => ({ size: new Size(), uses: names.map(() => new Uses()), negated: names.map(() => 0) }));
  const leftOut = { withoutGroup: 0, inSmallGroups: 0 };

  const hits = new Uint32Array(names.length);
  const met: number[] = [];
  for (let document = 0; document < groupOf.length; document++) {
    const group = groupOf[document];
    if (group < 0) {
      leftOut[group === NO_GROUP ? 'withoutGroup' : 'inSmallGroups']++;
      continue;
    }
    const { size, uses, negated } = sums[group];
    size.add(words[document]);
    for (let match = offsets[document]; match < offsets[document + 1]; match++) {
      for (const category of ofEntry[matches.at(match).entry]) {
        negated[category] += isNegated[match];
        if ((countNegated || !isNegated[match]) && hits[category]++ === 0) met.push(category);
      }
    }
    for (let category = met.pop(); category !== undefined; category = met.pop()) {
      uses[category].add(hits[category], words[document]);
      hits[category] = 0;
    }
  }

  return {
    categories: names,
    measure,
    countNegated,
    column,
    period,
    leftOut,
    groups: sums.map(({ size, uses, negated }, group) => ({
      ...groups[group],
      documents: size.documents,
      words: size.words,
      /** By category. */
      rates: uses.map((own, i) => ({
        category: names[i],
        ...rateOf(measure, own, size),
        documents: own.documents,
        hits: own.hits,
        negated: negated[i],
      })),
    })),
  };
}

export type Rates = Awaited<ReturnType<typeof categoryRates>>;
