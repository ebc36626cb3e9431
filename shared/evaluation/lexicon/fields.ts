import type { Field } from '../../report/report';
import { scoresOf, unratedIn, type ListedTerm, type Trial } from './trial';

export interface Listing {
  output: ListedTerm[];
}

/** Precision, recall and F of the first `k`. */
export function scoreFields(trial: Trial, k = trial.comparison.depth): Field<Listing>[] {
  return [
    [`P@${k}`, 'score', ({ output }) => scoresOf(trial, output, k).precision],
    [`R@${k}`, 'score', ({ output }) => scoresOf(trial, output, k).recall],
    [`F@${k}`, 'score', ({ output }) => scoresOf(trial, output, k).f],
  ];
}

/** How much of a list nobody has judged, and the precision of the rest. Nothing if the gold set does not say. */
export function unratedFields(trial: Trial): Field<Listing>[] {
  const { depth } = trial.comparison;
  const unrated = ({ output }: Listing) => unratedIn(trial, output.slice(0, depth)).length;
  const rated = (row: Listing) => Math.min(depth, row.output.length) - unrated(row);
  if (!trial.rated) return [];
  return [
    [`Unrated@${depth}`, 'count', unrated],
    ['P of rated', 'score', (row) => scoresOf(trial, row.output).correct / rated(row)],
  ];
}

export const scoringNotes = ({ rules, rated }: Trial): string[] => [
  ...rules,
  rated
    ? 'An unrated term earns nothing, so P, R and F are lower bounds until it is rated. "P of rated" leaves such terms out.'
    : 'The gold set does not say which terms were rated, so any term outside it counts as wrong.',
];

export const joined = (terms: readonly ListedTerm[]): string => terms.map(({ term }) => term).join(', ');
