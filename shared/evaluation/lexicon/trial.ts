import { sort } from 'd3-array';
import type { Context } from '../../corpus/derive';
import { findTerm, type FoundTerm } from '../../corpus/find-term';
import { findDecided } from '../../lexicon/decided-terms';
import { bestWanted } from '../../lexicon/expand';
import type { Query, Ranking } from '../../lexicon/method';
import { methodNamed } from '../../lexicon/methods';
import { UserError } from '../../user-error';
import type { Analysis, Comparison } from '../analysis';
import { byKey, matcherOf, type Matcher } from '../matching';
import { scoresAt, type Scores } from '../metrics';
import type { AnalysisSummary, Findings } from '../../report/report';

/** A corpus with seeds to rank it from, and a gold set to judge the rankings by. */
export interface Trial extends Query {
  comparison: Comparison;
  matcher: Matcher;
  /** The seeds that occur, as they were typed. */
  seedTerms: string[];
  /** The spelling of each gold term that can be found, by its key. */
  gold: ReadonlyMap<string, string>;
  /** The keys of all that was judged, if the gold set says. */
  rated?: ReadonlySet<string>;
  /** Keys that are passed over in every list: the seeds, and gold terms that the corpus lacks. */
  passedOver: ReadonlySet<string>;
  /** For every table. */
  rules: string[];
  /** For the report. Analyses add to them. */
  notes: string[];
}

export interface ListedTerm {
  term: string;
  key: string;
  score: number;
}

type Definition = Omit<AnalysisSummary, 'subject'> & { run: (trial: Trial) => Promise<Omit<Findings, 'notes'>> };

export function lexiconAnalysis({ run, ...summary }: Definition): Analysis {
  return {
    ...summary,
    subject: 'lexicon',
    async run(context, comparison) {
      const trial = await openTrial(context, comparison);
      return { ...(await run(trial)), notes: [...new Set(trial.notes)] };
    },
  };
}

export async function openTrial(context: Context, comparison: Comparison): Promise<Trial> {
  const { corpus } = context;
  const { contrasts, vectors, keepSeeds } = comparison;
  Object.keys(comparison.methodOptions).forEach(methodNamed);
  const matcher = await matcherOf(context, comparison.matching);
  const all = byKey(matcher, comparison.gold);
  if (all.size === 0) throw new UserError('The gold set is empty, so there is nothing to compare with.');
  const present = matcher.occurring(all.keys());
  if (present.size === 0) {
    throw new UserError('No term of the gold set occurs in the corpus. Check that the two belong together.');
  }

  const seedTerms = comparison.seeds.filter((seed) => findTerm(corpus, seed));
  if (seedTerms.length === 0) throw new UserError('Give at least one seed that occurs in the corpus.');
  const absentGold = [...all.keys()].filter((key) => !present.has(key));
  const passedOver = new Set([...absentGold, ...(keepSeeds ? [] : seedTerms.map(matcher.keyOf))]);
  const gold = new Map([...all].filter(([key]) => !passedOver.has(key)));
  if (gold.size === 0) throw new UserError('The only gold terms in the corpus are seeds, so none is left to find.');

  return {
    ...context,
    contrasts,
    vectors,
    comparison,
    matcher,
    seedTerms,
    gold,
    passedOver,
    seeds: findDecided(corpus, [seedTerms]).found[0],
    accepted: [],
    rejected: [],
    rated: comparison.rated && new Set([...comparison.rated.map(matcher.keyOf), ...all.keys()]),
    rules: [
      matcher.note,
      `Precision divides by K, even for a shorter list. Recall divides by the ${gold.size} of ${all.size} gold terms ` +
        `that occur in the corpus${keepSeeds ? '. Seeds count like any other term' : ' and are not seeds'}.`,
    ],
    notes: comparison.seeds
      .filter((seed) => !seedTerms.includes(seed))
      .map((seed) => `The seed "${seed}" does not occur.`),
  };
}

/** The same trial, ranked from other seeds and judged as before. */
export const withSeeds = (trial: Trial, seeds: string[]): Trial => ({
  ...trial,
  seeds: findDecided(trial.corpus, [seeds]).found[0],
});

/** The words of the gold set, each once, commonest first. A seed stands for all its forms, so they are left out. */
export function commonestGold({ corpus, gold, seeds }: Trial): string[] {
  const found = [...gold.values()].flatMap((term) => findTerm(corpus, term) ?? []);
  const single = (terms: readonly FoundTerm[]) => terms.filter(({ words }) => words.length === 1);
  const counts = new Map(single(found).map(({ words, places }) => [words[0], places.length]));
  for (const { words } of single(seeds)) counts.delete(words[0]);
  return sort(counts, ([, count]) => -count).map(([word]) => corpus.words.displays[word]);
}

/** A ranking's best terms. Of several that match each other, only the first is listed. */
export function listOf(
  { matcher, passedOver }: Trial,
  ranking: Ranking,
  depth: number,
  isWanted: (key: string) => boolean = () => true,
): ListedTerm[] {
  const seen = new Set(passedOver);
  const isNew = (key: string) => key !== '' && isWanted(key) && seen.size < seen.add(key).size;
  return bestWanted(ranking, ({ text }) => isNew(matcher.keyOf(text)), Math.min(depth, ranking.scores.length)).map(
    ({ text, score }) => ({
      term: text,
      key: matcher.keyOf(text),
      score,
    }),
  );
}

/** A method's ranking, with `options` on top of those that the user gave it. */
export function rankBy(trial: Trial, method: string, options: object = {}): Promise<Ranking> {
  return methodNamed(method).rank(trial, { ...trial.comparison.methodOptions[method], ...options });
}

export const hitsOf = ({ gold }: Trial, list: readonly ListedTerm[]): boolean[] => list.map(({ key }) => gold.has(key));

export const scoresOf = (trial: Trial, list: readonly ListedTerm[], k = trial.comparison.depth): Scores =>
  scoresAt(hitsOf(trial, list), k, trial.gold.size);

export const unratedIn = <Term extends ListedTerm>({ rated }: Trial, list: readonly Term[]): Term[] =>
  rated ? list.filter(({ key }) => !rated.has(key)) : [];
