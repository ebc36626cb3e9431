import { group, min, sort } from 'd3-array';
import { wilsonInterval } from '../../arrays/wilson-interval';
import { RANDOM, runEach, TIME_NOTE } from '../analysis';
import { averagePrecision, ndcg } from '../metrics';
import { precisionCurves } from '../precision-curves';
import { tabulate, type Table } from '../../report/report';
import { mcNemarTest } from '../significance';
import { lexiconSystemsOf, RANDOM_NOTE } from './systems';
import { joined, scoreFields, scoringNotes, unratedFields } from './fields';
import { hitsOf, lexiconAnalysis, scoresOf, unratedIn, type ListedTerm, type Trial } from './trial';

interface Result {
  name: string;
  output: ListedTerm[];
  seconds: number;
}

export const methodComparison = lexiconAnalysis({
  id: 'methods',
  label: 'Methods',
  description: 'Scores each method against the gold set, and shows where they differ.',
  async run(trial) {
    const results = sort(
      await runEach(trial, lexiconSystemsOf(trial), trial.notes),
      ({ output }) => -scoresOf(trial, output).f,
      ({ output }) => -ndcg(hitsOf(trial, output), trial.comparison.depth, trial.gold.size),
    );
    const contenders = results.map((result) => against(trial, result, results[0]));
    const unrated = unratedOf(trial, results);
    const { depth } = trial.comparison;
    return {
      tables: [
        summaryTable(trial, contenders),
        ...(trial.comparison.cutoffs.length > 1 ? [cutoffTable(trial, results)] : []),
        ...(results.length > 1 ? [differenceTable(trial, contenders)] : []),
        ...(unrated.length > 0 ? [unratedTable(trial, unrated)] : []),
      ],
      plots: [
        {
          id: 'precision',
          title: `Precision at ${depth}, with 95% intervals`,
          xLabel: `P@${depth}`,
          yLabel: '',
          kind: 'bars',
          bars: contenders.map(({ name, output, interval: [low, high] }) => {
            return { label: name, value: scoresOf(trial, output).precision, low, high };
          }),
        },
        precisionCurves(results, depth, ({ output }, k) => scoresOf(trial, output, k).precision),
      ],
      found: {
        scope: `Gold terms among each method's first ${depth}. ${trial.matcher.note}`,
        lists: results.map(({ name, output }) => ({
          name,
          terms: output.flatMap(({ key }) => trial.gold.get(key) ?? []),
        })),
      },
      unrated: trial.rated && unrated.map(({ term }) => term),
    };
  },
});

/** A result, with its uncertainty and how it differs from the best. */
function against(trial: Trial, result: Result, best: Result) {
  const hits = hitsOf(trial, result.output);
  const onlyIn = (one: Result, other: Result) => {
    const others = new Set(other.output.map(({ key }) => key));
    return one.output.filter(({ key }) => trial.gold.has(key) && !others.has(key));
  };
  const found = onlyIn(result, best);
  const missed = onlyIn(best, result);
  const interval = wilsonInterval(scoresOf(trial, result.output).precision, trial.comparison.depth);
  return {
    ...result,
    hits,
    interval,
    found,
    missed,
    p: result === best ? null : mcNemarTest(found.length, missed.length),
  };
}
type Contender = ReturnType<typeof against>;

function summaryTable(trial: Trial, contenders: Contender[]): Table {
  const { depth } = trial.comparison;
  const notes = [
    ...scoringNotes(trial),
    "Low and high bound Wilson's 95% interval of precision.",
    `MAP and nDCG are of the first ${depth}. With one set of seeds, MAP is that list's average precision.`,
    `p is McNemar's exact test against ${contenders[0].name}, paired by gold term and not corrected for the number of methods.`,
    RANDOM_NOTE,
    TIME_NOTE,
  ];
  return tabulate<Contender>({ id: 'summary', title: `Methods at ${depth}`, notes }, contenders, [
    ['Method', 'text', ({ name }) => name],
    ['Listed', 'count', ({ output }) => output.length],
    ...scoreFields(trial),
    ['P low', 'score', ({ interval }) => interval[0]],
    ['P high', 'score', ({ interval }) => interval[1]],
    ...unratedFields(trial),
    ['MAP', 'score', ({ hits }) => averagePrecision(hits, depth, trial.gold.size)],
    ['nDCG', 'score', ({ hits }) => ndcg(hits, depth, trial.gold.size)],
    ['p', 'p', ({ p }) => p],
    ['Seconds', 'seconds', ({ seconds }) => seconds],
  ]);
}

function cutoffTable(trial: Trial, results: Result[]): Table {
  return tabulate<Result>({ id: 'cutoffs', title: 'Methods at each K', notes: scoringNotes(trial) }, results, [
    ['Method', 'text', ({ name }) => name],
    ...trial.comparison.cutoffs.flatMap((k) => scoreFields(trial, k)),
  ]);
}

function differenceTable({ matcher, comparison }: Trial, [best, ...others]: Contender[]): Table {
  const title = `Gold terms found and missed, against ${best.name}`;
  const notes = [
    matcher.note,
    `Found: in the method's first ${comparison.depth} and not in ${best.name}'s. Missed: the reverse.`,
  ];
  return tabulate({ id: 'differences', title, notes }, others, [
    ['Method', 'text', ({ name }) => name],
    ['Found', 'count', ({ found }) => found.length],
    ['Missed', 'count', ({ missed }) => missed.length],
    ['Terms found', 'terms', ({ found }) => joined(found)],
    ['Terms missed', 'terms', ({ missed }) => joined(missed)],
  ]);
}

/** Terms that most methods list come first. The baseline's are not worth an annotator's time. */
function unratedOf(trial: Trial, results: Result[]) {
  const listings = results
    .filter(({ name }) => name !== RANDOM)
    .flatMap(({ name, output }) =>
      unratedIn(
        trial,
        output.map((listed, i) => ({ ...listed, name, rank: i + 1 })),
      ),
    );
  const terms = [...group(listings, ({ key }) => key).values()].map((same) => ({
    term: same[0].term,
    methods: same.map(({ name }) => name),
    rank: min(same, ({ rank }) => rank),
  }));
  return sort(
    terms,
    ({ methods }) => -methods.length,
    ({ rank }) => rank,
  );
}

function unratedTable({ matcher }: Trial, unrated: ReturnType<typeof unratedOf>): Table {
  return tabulate({ id: 'unrated', title: 'Unrated terms', notes: [matcher.note] }, unrated, [
    ['Term', 'terms', ({ term }) => term],
    ['Best rank', 'count', ({ rank }) => rank],
    ['Listed by', 'text', ({ methods }) => methods.join(', ')],
  ]);
}
