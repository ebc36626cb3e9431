/**
 * Dawid and Skene (1979): EM over each item's true class and each annotator's confusion matrix, started from the shares
 * of the votes. The paper has no prior. Here each row of a matrix starts with one right answer and one spread over all
 * classes, so that an annotator with few answers is trusted a little and no probability is 0.
 */
import { range, sum } from 'd3-array';
import { countVotes, type Vote } from './nominal';

const MOST_STEPS = 100;
const TOLERANCE = 1e-4;

function shares(values: number[]): number[] {
  const total = sum(values);
  return values.map((value) => (total > 0 ? value / total : 0));
}

/** For each item, the probability of each class. An item without votes has 0 for all. */
export function dawidSkene(items: readonly Vote[][], classes: number, annotators: number): number[][] {
  let beliefs = items.map((votes) => shares(countVotes(votes, classes)));
  for (let step = 0, moved = Infinity; step < MOST_STEPS && moved > TOLERANCE; step++) {
    const prevalence = new Array<number>(classes).fill(1);
    const counts = range(annotators).map(() =>
      range(classes).map((truth) => range(classes).map((label) => Number(label === truth) + 1 / classes)),
    );
    items.forEach((votes, item) => {
      beliefs[item].forEach((belief, truth) => {
        prevalence[truth] += belief;
        for (const { annotator, label } of votes) counts[annotator][truth][label] += belief;
      });
    });
    const logConfusions = counts.map((rows) => rows.map((row) => shares(row).map(Math.log)));

    moved = 0;
    beliefs = items.map((votes, item) => {
      if (votes.length === 0) return beliefs[item];
      const logs = prevalence.map((prior, truth) =>
        votes.reduce((log, { annotator, label }) => log + logConfusions[annotator][truth][label], Math.log(prior)),
      );
      const top = Math.max(...logs);
      const next = shares(logs.map((log) => Math.exp(log - top)));
      moved = Math.max(moved, ...next.map((belief, truth) => Math.abs(belief - beliefs[item][truth])));
      return next;
    });
  }
  return beliefs;
}
