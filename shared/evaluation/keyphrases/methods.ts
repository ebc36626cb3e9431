/** Table 2 of the DBN paper, and tables 4 and 5 of the BiLSTM paper. */
import { mean, sort } from 'd3-array';
import type { Gold } from '../../keyphrases/examples';
import { KEYPHRASE_VIEWS } from '../../ratings/gold/keyphrase-views';
import { RANDOM, runEach, TIME_NOTE, type Analysis, type Comparison } from '../analysis';
import { byKey, matcherOf } from '../matching';
import { averagePrecision, ndcg, scoresAt, type Hits, type Scores } from '../metrics';
import { precisionCurves } from '../precision-curves';
import { tabulate, type Field, type Found, type Plot, type Table } from '../../report/report';
import { bootstrapInterval, pairedTest, RESAMPLES } from '../significance';
import { goldDocumentsOf, type GoldDocument } from './gold-documents';
import { keyphraseSystemsOf } from './systems';
import { unseenByAll } from './unseen';

/** The phrases of more would make a report too large to keep. */
const DOCUMENTS_LISTED = 500;

type View = (typeof KEYPHRASE_VIEWS)[number];

interface Result {
  name: string;
  seconds: number;
  /** For each answer: the keys and spellings of its best phrases. */
  lists: [key: string, phrase: string][][];
}

/** A result on one view, over the documents that have gold in it. */
interface Judged extends Result {
  documents: { hits: Hits; total: number }[];
}

export const keyphraseComparison: Analysis = {
  id: 'keyphrases',
  label: 'Keyphrase methods',
  description: "Scores each method, model and import against the documents' gold keyphrases.",
  subject: 'keyphrases',
  async run(context, comparison) {
    const { depth, cutoffs } = comparison;
    const matcher = await matcherOf(context, comparison.matching);
    const notes: string[] = [];
    const withGold = await goldDocumentsOf(context, comparison, matcher);
    const { answers, methods, leftOut } = await unseenByAll(context, comparison, withGold, notes);
    const systems = keyphraseSystemsOf(
      context,
      comparison,
      methods,
      answers.map(({ document }) => document),
      notes,
    );
    const results = (await runEach(context, systems, notes)).map(({ name, seconds, output }) => ({
      name,
      seconds,
      lists: output.map((phrases) => [...byKey(matcher, phrases)].slice(0, depth)),
    }));

    const k = cutoffs[cutoffs.length >> 1];
    const onAll = sort(judge(results, answers, KEYPHRASE_VIEWS[0]), (each) => -meanOf(each, k, 'f'));
    const rules = [
      matcher.note,
      'Precision divides by K, even for a shorter list. Each measure is averaged over the documents.',
      ...leftOut,
    ];
    const views = KEYPHRASE_VIEWS.filter(({ id }) => answers.some(({ gold }) => gold[id].size > 0));
    const summaries = onAll.map((each) => summarise(each, onAll[0], k, comparison.randomSeed));
    const isRated = answers.some(({ rated }) => rated);
    return {
      tables: [
        summaryTable(summaries, isRated ? answers : undefined, { k, depth, rules }),
        ...views.map((view) => viewTable(judge(onAll, answers, view), view, comparison, rules)),
      ],
      plots: plotsOf(summaries, k, depth),
      found: foundBy(onAll, answers, k, matcher.note),
      notes: [...leftOut, ...notes],
      unratedKeyphrases: isRated
        ? unratedOf(
            results.filter(({ name }) => name !== RANDOM),
            answers,
          )
        : undefined,
    };
  },
};

function judge(results: Result[], answers: GoldDocument[], view: View): Judged[] {
  return results.map((result) => ({
    ...result,
    documents: answers
      .map(({ gold }, i) => ({
        hits: result.lists[i].map(([key]) => gold[view.id].has(key)),
        total: gold[view.id].size,
      }))
      .filter(({ total }) => total > 0),
  }));
}

const perDocument = ({ documents }: Judged, k: number, measure: keyof Scores) =>
  documents.map(({ hits, total }) => scoresAt(hits, k, total)[measure]);
const meanOf = (judged: Judged, k: number, measure: keyof Scores) => mean(perDocument(judged, k, measure)) ?? 0;

function summarise(judged: Judged, best: Judged, k: number, randomSeed: number) {
  const scores = perDocument(judged, k, 'f');
  const [low, high] = bootstrapInterval(scores, randomSeed) ?? [];
  return { ...judged, f: meanOf(judged, k, 'f'), low, high, p: pairedTest(scores, perDocument(best, k, 'f')).p };
}
type Summary = ReturnType<typeof summarise>;

function summaryTable(
  summaries: Summary[],
  rated: GoldDocument[] | undefined,
  { k, depth, rules }: { k: number; depth: number; rules: string[] },
): Table {
  const notes = [
    ...rules,
    `Low and high bound the 95% interval of F, from ${RESAMPLES} resamples of the documents, unless all score the same. MAP and nDCG are of the first ${depth}.`,
    `p is a paired t-test of the documents' F against ${summaries[0].name}, not corrected for the number of methods.`,
    ...(rated ? ['An unrated phrase earns nothing, so the scores are lower bounds until it is rated.'] : []),
    `${RANDOM} is one seeded shuffle of each document's candidates.`,
    TIME_NOTE,
  ];
  const unrated: Field<Summary>[] = rated
    ? [[`Unrated@${depth}`, 'count', (each) => unratedOf([each], rated).flatMap(({ keyphrases }) => keyphrases).length]]
    : [];
  return tabulate({ id: 'summary', title: `Methods at ${k}, on all gold phrases`, notes }, summaries, [
    ['Method', 'text', ({ name }) => name],
    [`F@${k}`, 'score', ({ f }) => f],
    ['F low', 'score', ({ low }) => low],
    ['F high', 'score', ({ high }) => high],
    ...unrated,
    ['MAP', 'score', ({ documents }) => mean(documents, ({ hits, total }) => averagePrecision(hits, depth, total))],
    ['nDCG', 'score', ({ documents }) => mean(documents, ({ hits, total }) => ndcg(hits, depth, total))],
    ['p', 'p', ({ p }) => p],
    ['Seconds', 'seconds', ({ seconds }) => seconds],
  ]);
}

function viewTable(judged: Judged[], { id, label, meaning }: View, { cutoffs }: Comparison, rules: string[]): Table {
  const notes = [...rules, `${meaning} Documents with any: ${judged[0].documents.length}.`];
  return tabulate({ id, title: label, notes }, judged, [
    ['Method', 'text', ({ name }) => name],
    ...cutoffs.flatMap((k): Field<Judged>[] => [
      [`P@${k}`, 'score', (each) => meanOf(each, k, 'precision')],
      [`R@${k}`, 'score', (each) => meanOf(each, k, 'recall')],
      [`F@${k}`, 'score', (each) => meanOf(each, k, 'f')],
      [`Correct@${k}`, 'number', (each) => meanOf(each, k, 'correct')],
    ]),
  ]);
}

function plotsOf(summaries: Summary[], k: number, depth: number): Plot[] {
  const bars = summaries.map(({ name, f, low, high }) => ({ label: name, value: f, low, high }));
  return [
    { id: 'f', title: `F at ${k}, with 95% intervals`, kind: 'bars', xLabel: `F@${k}`, yLabel: '', bars },
    precisionCurves(summaries, depth, (each, cutoff) => meanOf(each, cutoff, 'precision')),
  ];
}

function foundBy(results: Result[], answers: GoldDocument[], k: number, matching: string): Found {
  const listed = answers.slice(0, DOCUMENTS_LISTED);
  const where = listed.length < answers.length ? `, in the first ${listed.length} documents` : '';
  return {
    scope: `Gold phrases among each method's first ${k}${where}, each with its document's number. ${matching}`,
    lists: results.map(({ name, lists }) => ({
      name,
      terms: listed.flatMap(({ document, spellings }, i) =>
        lists[i]
          .slice(0, k)
          .flatMap(([key]) => spellings.get(key) ?? [])
          .map((phrase) => `${phrase} (${document + 1})`),
      ),
    })),
  };
}

function unratedOf(results: Result[], answers: GoldDocument[]): Gold[] {
  return answers.flatMap(({ document, rated }, i) => {
    const unrated = new Map(results.flatMap(({ lists }) => lists[i]).filter(([key]) => rated && !rated.has(key)));
    return unrated.size > 0 ? [{ document, keyphrases: [...unrated.values()] }] : [];
  });
}
