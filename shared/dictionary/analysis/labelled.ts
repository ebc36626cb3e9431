/** The labels that a dictionary is checked against, and the categories that it gives to their documents. */
import { Interner } from '../../arrays/interner';
import { stringAt } from '../../arrays/string-table';
import { groupsIn } from '../../browse/column-values';
import type { CorpusText } from '../../corpus/corpus';
import { derive, type TextContext } from '../../corpus/derive';
import { isGuide } from '../../terms/label-evidence';
import { sameText } from '../../text/typed-list';
import { UserError } from '../../user-error';
import { soleBest } from '../categories';
import { tallier } from '../score';
import { allScores } from './all-scores';
import { countedIn } from './counted';
import { naturalOrder } from './grouping';
import type { AnalysisRequest } from './requests';

export type Validating = AnalysisRequest<'validateDictionary'>;

const MOST_LABELS = 200;

/** The different sets of labels that documents have, and each document's place among them or -1. */
function labelSets(corpus: CorpusText, source: Validating['labels']): { sets: string[][]; setOf: Int32Array } {
  if ('column' in source) {
    const { values, groupOf } = groupsIn(corpus, source.column);
    return { sets: values.map((value) => [value.trim()]), setOf: groupOf };
  }
  const { ids, starts } = corpus.documents;
  const byId = new Map(source.byId);
  const distinct = new Interner();
  const sets: string[][] = [];
  const setOf = new Int32Array(starts.length - 1).map((_, document) => {
    const own = byId.get(stringAt(ids, document));
    if (!own) return -1;
    const place = distinct.id(JSON.stringify(own));
    sets[place] = own;
    return place;
  });
  return { sets, setOf };
}

export async function labelledIn(context: TextContext, request: Validating) {
  const { entries, countNegated, rule, guided } = request;
  const source = 'column' in request.labels ? request.labels.column : request.labels.name;
  const { sets, setOf } = labelSets(context.corpus, request.labels);
  const labels = [...new Set(sets.flat())];
  if (sets.length === 0) throw new UserError(`No document of the corpus has a label in "${source}".`);
  if (labels.length > MOST_LABELS)
    throw new UserError(
      `"${source}" has over ${MOST_LABELS} different values, so it holds no labels. Choose another column.`,
    );
  const counted = await countedIn(context, entries);
  const { names, categoryNamed } = counted;

  const pairs = labels.sort(naturalOrder).map((label) => {
    const chosen = request.pairs.findLast((pair) => pair.label === label);
    const namesake = names.find((name) => name === label) ?? names.find((name) => sameText(name, label));
    return { label, category: chosen ? chosen.category : (namesake ?? null) };
  });
  const categoryOf = new Map(
    pairs.flatMap(({ label, category }) => (category === null ? [] : [[label, categoryNamed(category)]])),
  );
  const truths = sets.map((own) => [...new Set(own.flatMap((label) => categoryOf.get(label) ?? []))]);

  const guides = await derive(context, ['guides'], ({ corpus }) =>
    new Uint8Array(setOf.length).map((_, document) => Number(isGuide(corpus, document))),
  );
  const best = rule === 'meaning' ? (await allScores(context, { ...request, by: 'meaning' })).best : undefined;
  const tally = tallier(entries, countNegated);
  const only = (category: number) => (category < 0 ? [] : [category]);
  /** Where the rule is by meaning, a single term's effect is still judged by the most hits. */
  const byHits = (hits: number[]) =>
    rule === 'any' ? [...hits.keys()].filter((category) => hits[category] > 0) : only(soleBest(hits, 0));
  const hitsIn = (document: number) => tally(counted, document).hits;

  return {
    ...counted,
    source,
    sets,
    setOf,
    pairs,
    /** The categories that some label goes with. The others have no figures. */
    paired: [...names.keys()].filter((category) => [...categoryOf.values()].includes(category)),
    truthOf: (document: number) => truths[setOf[document]],
    isTested: (document: number) => setOf[document] >= 0 && !(guided && guides[document]),
    mayGuide: (document: number) => setOf[document] >= 0 && guides[document] === 1,
    hitsIn,
    byHits,
    givenTo: (document: number) => (best ? only(best[document]) : byHits(hitsIn(document))),
  };
}

export type Labelled = Awaited<ReturnType<typeof labelledIn>>;

/** By category, how many documents have it by their label, are given it, and both. */
export class Outcomes {
  readonly labelled: Int32Array;
  readonly given: Int32Array;
  readonly right: Int32Array;

  constructor(categories: number) {
    this.labelled = new Int32Array(categories);
    this.given = new Int32Array(categories);
    this.right = new Int32Array(categories);
  }

  /** With `times` of -1, takes a document away. */
  add(truth: number[], given: number[], times = 1): void {
    for (const category of truth) this.labelled[category] += times;
    for (const category of given) {
      this.given[category] += times;
      if (truth.includes(category)) this.right[category] += times;
    }
  }

  /** The mean F1 of those of the categories that have documents, after a change if there is one. */
  macroF1(categories: number[], change?: Outcomes): number {
    const present = categories.filter((category) => this.labelled[category] > 0);
    let sum = 0;
    for (const i of present)
      sum +=
        (2 * (this.right[i] + (change?.right[i] ?? 0))) / (this.labelled[i] + this.given[i] + (change?.given[i] ?? 0));
    return sum / (present.length || 1);
  }
}
