import { METHODS, methodNamed } from '../../lexicon/methods';
import { rankWords } from '../../lexicon/dske/rank';
import type { Ranking } from '../../lexicon/method';
import { tcLstm } from '../../lexicon/methods/tc-lstm';
import { nounAndAdjectiveGraph } from '../../lexicon/word-graph';
import { seededRandom } from '../../random';
import { distinctlyNamed, RANDOM, type System } from '../analysis';
import { crossValidated } from './cross-validation';
import { listOf, rankBy, type ListedTerm, type Trial } from './trial';

export const RANDOM_NOTE = `${RANDOM} is one seeded shuffle of the corpus's nouns and adjectives, which most methods rank.`;

/** The chosen methods, the imported rankings and the random baseline. */
export function lexiconSystemsOf(trial: Trial): System<ListedTerm[]>[] {
  const { methods, rankings, depth } = trial.comparison;
  const chosen = methods ? [...new Set(methods.map(methodNamed))] : METHODS;
  const rank = (id: string) => (id === tcLstm.id ? crossValidated(trial, id) : rankBy(trial, id));
  return distinctlyNamed([
    { name: RANDOM, run: async () => listOf(trial, await shuffled(trial), depth) },
    ...chosen.map(({ id }) => ({ name: id, run: async () => listOf(trial, await rank(id), depth) })),
    ...rankings.map(({ name, terms }) => ({ name, run: () => Promise.resolve(listOf(trial, inOrder(terms), depth)) })),
  ]);
}

async function shuffled(trial: Trial): Promise<Ranking> {
  const graph = await nounAndAdjectiveGraph(trial);
  return rankWords(trial.corpus, graph, Float64Array.from(graph.counts, seededRandom(trial.comparison.randomSeed)));
}

const inOrder = (terms: readonly string[]): Ranking => ({
  scores: Float64Array.from(terms, (_, i) => -i),
  termAt: (i) => ({ words: [], text: terms[i], count: 0 }),
});
