import { range } from 'd3-array';
import { randomNormal } from 'd3-random';
import { seededRandom } from '#shared/random';
import { count, fitLogit, tally } from '#shared/ratings/best-worst/logit';
import { doubtsOf } from '#shared/ratings/best-worst/score-terms';
import { balancedTuples, teachingTuples } from '#shared/ratings/best-worst/tuples';

/** Simulated annotators, who see each term's true score through normal noise. That is not the model that is fitted. */
export function panel(size, noise, seed) {
  const random = seededRandom(seed);
  const normal = randomNormal.source(random)();
  const truth = range(size).map(() => normal());
  function answer(shown, annotator = 0) {
    const seen = shown.map((term) => truth[term] + noise * normal());
    return { annotator, shown, chosen: [seen.indexOf(Math.max(...seen)), seen.indexOf(Math.min(...seen))] };
  }
  const tableOf = (choices, annotators = ['A']) => ({
    question: { kind: 'best-worst' },
    terms: range(size).map((term) => `t${term}`),
    annotators,
    choices,
    comments: [],
  });
  const balanced = (showings) => balancedTuples(size, random, showings).map((tuple) => answer(tuple));

  /** The answers of a study in rounds, until no term is in doubt. */
  function inRounds() {
    const choices = balanced(8);
    for (;;) {
      const tallies = tally(choices);
      const { estimates, inDoubt } = doubtsOf(fitLogit(tallies, size), count(tallies, size).showings);
      if (inDoubt.length === 0) return choices;
      choices.push(...teachingTuples(estimates, inDoubt, random).map((tuple) => answer(tuple)));
    }
  }
  return { random, truth, answer, tableOf, balanced, inRounds };
}
