import { row } from '../../arrays/rows';
import { top } from '../../arrays/top';
import type { FoundTerm } from '../../corpus/find-term';
import { addScaled } from '../../vectors/vector-table';
import type { Column } from './columns';
import type { Features } from './features';
import { describeSeeds, onTheme, seedSignals, type SeedTraits } from './seed-signals';
import { ablated, type SignalGroup, type SignalName, type Signals } from './signal-groups';

export type Weights = Partial<Record<SignalName, number>>;

/**
 * One set of weights does not suit both a topic (turbine, rotor) and a kind of word (awful, sad), nor both seeds that
 * general vectors know and seeds that they do not. The seeds say how much each set counts.
 */
export type Experts = Record<'topic' | 'kind' | 'topicByCorpus' | 'kindByCorpus', Weights>;

/** The words of a topic come in bursts. Seeds recur this often when they clearly do not, and clearly do. */
const SCATTERED = 0.04;
const BURSTY = 0.15;
/** Seeds that neither judge nor come in bursts, as topics in short posts do not, could be either. */
const NEUTRAL_TOPIC_SHARE = 0.6;
/** Three seeds give a rough direction; the best candidates of a first pass steady it. */
const FIRST_PASS_TERMS = 15;

export function trustIn({ recurs, polarity, known }: SeedTraits): Record<keyof Experts, number> {
  const bursty = Math.min(1, Math.max(0, (recurs - SCATTERED) / (BURSTY - SCATTERED)));
  const topic = Math.max(bursty, NEUTRAL_TOPIC_SHARE * (1 - Math.abs(polarity) / 0.9));
  // One known seed in two already gives the general vectors a direction.
  const general = Math.min(1, 2 * known);
  return {
    topic: topic * general,
    kind: (1 - topic) * general,
    topicByCorpus: topic * (1 - general),
    kindByCorpus: (1 - topic) * (1 - general),
  };
}

/** What the seeds alone say of each candidate. */
export interface Prior {
  signals: Signals;
  /** Log-odds of belonging to the lexicon, up to a constant. */
  scores: Column;
}

export function priorOf(
  features: Features,
  seeds: readonly FoundTerm[],
  experts: Experts,
  without: readonly SignalGroup[],
): Prior {
  const traits = describeSeeds(features, seeds);
  if (without.includes('general-vectors')) Object.assign(traits, { known: 0, polarity: 0 });
  if (without.includes('valence')) traits.polarity = 0;
  const weights: Weights = {};
  for (const [expert, share] of entries(trustIn(traits))) {
    for (const [name, weight = 0] of entries(experts[expert])) weights[name] = (weights[name] ?? 0) + share * weight;
  }
  return twoPasses(
    features,
    seeds,
    { ...features.termSignals, ...seedSignals(features, seeds, traits) },
    weights,
    without,
  );
}

export function twoPasses(
  features: Features,
  seeds: readonly FoundTerm[],
  first: Signals,
  weights: Weights,
  without: readonly SignalGroup[] = [],
): Prior {
  const best = top(weigh(ablated(first, without), weights), FIRST_PASS_TERMS).map((candidate) => [
    ...row(features.candidates.words, candidate),
  ]);
  const theme = onTheme(features, [...seeds.map((seed) => seed.words), ...best]);
  const signals = ablated({ ...first, onTheme: theme }, without);
  return { signals, scores: weigh(signals, weights) };
}

function weigh(signals: Signals, weights: Weights): Column {
  const scores = new Float32Array(signals.similar.length);
  for (const [name, weight] of entries(weights)) if (weight) addScaled(scores, signals[name], weight);
  return scores;
}

export const entries = <Table extends object>(table: Table) =>
  Object.entries(table) as [keyof Table, Table[keyof Table]][];
