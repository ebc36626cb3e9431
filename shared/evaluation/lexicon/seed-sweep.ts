/** Section 4.4.1 of the 2021 DSKE paper, with its figures 3 and 4. */
import { groups, range } from 'd3-array';
import { runEach } from '../analysis';
import { tabulate, type Field, type Plot } from '../../report/report';
import { scoreFields, scoringNotes, unratedFields } from './fields';
import { commonestGold, lexiconAnalysis, openTrial, scoresOf, withSeeds, type ListedTerm, type Trial } from './trial';
import { CONVERGED_NOTE, systemOf, variantsOf } from './variants';

const MOST_SEEDS = 6;
const FOLLOWED_WORDS = 4;
const DEEPEST_RANK = 2000;

interface Run {
  name: string;
  count: number;
  output: ListedTerm[];
}

export const seedSweep = lexiconAnalysis({
  id: 'seeds',
  label: 'Number of seeds',
  description: 'Runs with one to six seeds, and follows how the ranks of some words move.',
  async run(given) {
    const { comparison, seedTerms, notes } = given;
    // A small gold set lends at most half of its words, so that some are left to find.
    const lent = commonestGold(given).slice(0, given.gold.size >> 1);
    const seeds = [...seedTerms, ...lent].slice(0, MOST_SEEDS);
    // All six are passed over in every run, so that each has the same terms to find.
    const trial = await openTrial(given, { ...comparison, seeds });
    const { depth } = comparison;
    const systems = variantsOf(trial).flatMap((variant) =>
      range(1, seeds.length + 1).map((count) => ({
        ...systemOf(withSeeds(trial, seeds.slice(0, count)), variant, {}, Math.max(depth, DEEPEST_RANK)),
        count,
      })),
    );
    const runs = await runEach(trial, systems, notes);
    const order = `The seeds in order: ${seeds.join(', ')}.`;
    const added = seeds.length > seedTerms.length ? ['Those after yours are the commonest gold words.'] : [];
    const heading = { id: 'seeds', title: 'Scores by number of seeds' };
    const moves = rankMoves(trial, runs, seeds.length);
    return {
      tables: [
        tabulate<Run>({ ...heading, notes: [...scoringNotes(trial), order, ...added, CONVERGED_NOTE] }, runs, [
          ['Method', 'text', ({ name }) => name],
          ['Seeds', 'count', ({ count }) => count],
          ...scoreFields(trial),
          ...unratedFields(trial),
        ]),
        ...moves.tables,
      ],
      plots: [
        {
          ...heading,
          kind: 'lines',
          xLabel: 'Seeds',
          yLabel: `F@${depth}`,
          points: runs.map(({ name, count, output }) => ({ series: name, x: count, y: scoresOf(trial, output).f })),
        },
        ...moves.plots,
      ],
    };
  },
});

function rankMoves(trial: Trial, runs: Run[], seedCount: number) {
  const ranks = runs.map(({ output }) => new Map(output.map(({ key }, i) => [key, i + 1])));
  const rankOf = (run: Run, word: string) => ranks[runs.indexOf(run)].get(trial.matcher.keyOf(word));
  const words = commonestGold(trial)
    .filter((word) => runs.every((run) => rankOf(run, word)))
    .slice(0, FOLLOWED_WORDS);
  if (words.length === 0) return { tables: [], plots: [] };

  const byVariant = groups(runs, ({ name }) => name);
  const rows = byVariant.flatMap(([name, own]) => words.map((word) => ({ name, own, word })));
  const notes = [trial.matcher.note, `The commonest gold words that every run has in its first ${DEEPEST_RANK}.`];
  const table = tabulate({ id: 'ranks', title: 'Ranks by number of seeds', notes }, rows, [
    ['Method', 'text', ({ name }) => name],
    ['Word', 'terms', ({ word }) => word],
    ...range(seedCount).map((i): Field<(typeof rows)[number]> => [
      `With ${i + 1}`,
      'count',
      ({ own, word }) => own[i] && rankOf(own[i], word),
    ]),
  ]);
  const plots = byVariant.map(([name, own], i): Plot => ({
    id: `ranks-${i + 1}`,
    title: `Ranks under ${name}`,
    kind: 'lines',
    ranks: true,
    xLabel: 'Seeds',
    yLabel: 'Rank',
    points: words.flatMap((word) => own.map((run) => ({ series: word, x: run.count, y: rankOf(run, word) ?? 0 }))),
  }));
  return { tables: [table], plots };
}
