import { sort } from 'd3-array';
import type { TextContext } from '../../corpus/derive';
import { inTurns } from '../../job';
import { UserError } from '../../user-error';
import { catchingTerms } from './catching-terms';
import { share, type Estimate } from './estimate';
import { labelledIn, Outcomes, type Validating } from './labelled';

/** F1 is 2J / (1 + J), where J is the share of right documents among those labelled or given, so J's interval gives F1's. */
function f1Of(right: number, labelled: number, given: number): Estimate {
  const { value, low, high } = share(right, labelled + given - right);
  const f1 = (overlap: number | null) => (2 * (overlap ?? 0)) / (1 + (overlap ?? 0));
  return { value: f1(value), low: f1(low), high: f1(high) };
}

/** A dictionary's categories against the labels of documents. */
export async function validateDictionary(context: TextContext, request: Validating) {
  const { entries, countNegated, rule, guided } = request;
  const labelled = await labelledIn(context, request);
  const { source, names, ofEntry, sets, setOf, pairs, paired, truthOf, hitsIn, byHits } = labelled;
  const outcomes = new Outcomes(names.length);
  const counting = new Outcomes(names.length);
  const confusions = sets.map((labels) => ({
    label: labelOf(labels),
    documents: 0,
    given: names.map(() => 0),
    none: 0,
  }));
  const byEntry = new Map<number, { documents: number; right: number[]; without: Outcomes }>();
  const documents = { tested: 0, guiding: 0, unlabelled: 0 };

  await inTurns(context.job, 'Checking against the labels', setOf.length, (document) => {
    const isTested = labelled.isTested(document);
    documents[isTested ? 'tested' : setOf[document] < 0 ? 'unlabelled' : 'guiding']++;
    if (!isTested) return;
    const truth = truthOf(document);
    const given = labelled.givenTo(document);
    outcomes.add(truth, given);
    const confusion = confusions[setOf[document]];
    confusion.documents++;
    for (const category of given) confusion.given[category]++;
    if (given.length === 0) confusion.none++;

    const hits = hitsIn(document);
    const byCounts = byHits(hits);
    counting.add(truth, byCounts);
    for (const [entry, uses] of labelled.usesIn(document, countNegated)) {
      const own = byEntry.get(entry) ?? {
        documents: 0,
        right: ofEntry[entry].map(() => 0),
        without: new Outcomes(names.length),
      };
      byEntry.set(entry, own);
      own.documents++;
      ofEntry[entry].forEach((category, i) => (own.right[i] += Number(truth.includes(category))));
      own.without.add(truth, byCounts, -1);
      own.without.add(
        truth,
        byHits(hits.map((count, category) => count - (ofEntry[entry].includes(category) ? uses : 0))),
      );
    }
  });
  if (documents.tested === 0)
    throw new UserError(
      `Every document with a label in "${source}" may have guided the lexicon. Label more documents.`,
    );

  const judged = paired.filter((category) => outcomes.labelled[category] > 0);
  const terms = [...byEntry].flatMap(([entry, { documents: holding, right, without }]) =>
    ofEntry[entry].flatMap((category, i) =>
      judged.includes(category)
        ? {
            term: entries[entry].term,
            category: names[category],
            documents: holding,
            wrong: holding - right[i],
            precision: right[i] / holding,
            recall: right[i] / outcomes.labelled[category],
            f1: (2 * right[i]) / (holding + outcomes.labelled[category]),
            /** How much higher macro F1 would be without it. */
            harm: counting.macroF1(judged, without) - counting.macroF1(judged),
          }
        : [],
    ),
  );
  return {
    source,
    rule,
    countNegated,
    guided,
    documents,
    pairs,
    /** All the lexicon's categories, which is the order of each confusion's `given`. */
    names,
    macroF1: judged.length > 0 ? outcomes.macroF1(judged) : null,
    categories: judged.map((category) => {
      const [has, given, right] = [outcomes.labelled, outcomes.given, outcomes.right].map((counts) => counts[category]);
      return {
        category: names[category],
        labelled: has,
        given,
        right,
        precision: given > 0 ? share(right, given) : null,
        recall: share(right, has),
        f1: f1Of(right, has, given),
      };
    }),
    confusions: sort(
      confusions.filter((each) => each.documents > 0),
      ({ label }) => pairs.findIndex((pair) => pair.label === label) >>> 0,
    ),
    terms: sort(
      terms,
      (each) => -each.documents,
      ({ term }) => term,
    ),
    catching: await catchingTerms(context, labelled, request),
  };
}

/** The name of a document's set of labels. */
export const labelOf = (labels: string[]): string => labels.join(' + ') || '(no label)';

export type Validation = Awaited<ReturnType<typeof validateDictionary>>;
