import { range } from 'd3-array';
import { row } from '../../arrays/rows';
import { rankWords } from '../../lexicon/dske/rank';
import type { Ranking } from '../../lexicon/method';
import { nounAndAdjectiveGraph } from '../../lexicon/word-graph';
import { seededRandom } from '../../random';
import { rankBy, type Trial } from './trial';

/** Ranks single words by a method that learns from labels, so that no word is scored by a model that knew its label. */
export async function crossValidated(trial: Trial, method: string): Promise<Ranking> {
  const { corpus, matcher, gold } = trial;
  const graph = await nounAndAdjectiveGraph(trial);
  const seeds = new Set(trial.seedTerms.map(matcher.keyOf));
  const candidates = range(graph.counts.length)
    .filter((word) => graph.counts[word] > 0)
    .map((word) => ({ words: [word], places: row(corpus.words.postings, word) }))
    .map((term) => ({ ...term, key: matcher.keyOf(corpus.words.displays[term.words[0]]) }))
    .filter(({ key }) => !seeds.has(key));

  // Words that match each other share a label, so they share a half.
  const random = seededRandom(trial.comparison.randomSeed);
  const halfOf = new Map(candidates.map(({ key }) => [key, random() < 0.5]));
  const scores = new Float64Array(graph.counts.length).fill(-Infinity);
  for (const half of [true, false]) {
    const taught = candidates.filter(({ key }) => halfOf.get(key) !== half);
    const [accepted, rejected] = [true, false].map((isGold) => taught.filter(({ key }) => gold.has(key) === isGold));
    const ranking = await rankBy({ ...trial, accepted, rejected }, method);
    for (const { key, words } of candidates) if (halfOf.get(key) === half) scores[words[0]] = ranking.scores[words[0]];
  }
  trial.notes.push(
    `${method} learns from the gold set. The words are split at random in two, and each half is scored by a model ` +
      'that was trained on the seeds and the other half. The other methods see only the seeds.',
  );
  return rankWords(corpus, graph, scores);
}
