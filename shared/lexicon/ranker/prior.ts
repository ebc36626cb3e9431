import { row } from '../../arrays/rows';
import { top } from '../../arrays/top';
import { derive, silenced } from '../../corpus/derive';
import type { FoundTerm } from '../../corpus/find-term';
import { modelWords } from '../../vectors/model-vectors';
import { addScaled } from '../../vectors/vector-table';
import type { WordSpace } from '../../vectors/word-vectors';
import type { Query } from '../method';
import type { Column } from './columns';
import type { Features } from './features';
import { modelSignals, shortlist, withMarksAsWords } from './model-signals';
import { describeSeeds, onTheme, seedSignals, type SeedTraits } from './seed-signals';
import { ablated, type SignalGroup, type SignalName, type Signals } from './signal-groups';

export type Weights = Partial<Record<SignalName, number>>;

/**
 * One set of weights does not suit both a topic (turbine, rotor) and a kind of word (awful, sad), nor both seeds that
 * general vectors know and seeds that they do not. The seeds say how much each set counts.
 */
export type Experts = Record<'topic' | 'kind' | 'topicByCorpus' | 'kindByCorpus', Weights>;

/** The model reads only the best terms that were found without it, and then all are weighed anew. */
export type Stages = Record<'first' | 'withModel', Experts>;

/**
 * The words of a topic come in bursts. Neutral seeds recur this often when they clearly do not, and clearly do. Praise
 * and blame are repeated for emphasis, so seeds that judge have to recur more.
 */
const SCATTERED = 0.04;
const BURSTY = 0.15;
const EMPHASIS = 0.14;
/** Seeds that neither judge nor come in bursts, as topics in short posts do not, could be either. */
const NEUTRAL_TOPIC_SHARE = 0.6;
/** Three seeds give a rough direction; the best candidates of a first pass steady it. */
const FIRST_PASS_TERMS = 15;
/** How many words the model reads, with general vectors to choose them and without. */
const SHORTLIST = { guided: 450, unguided: 1300 };

export function trustIn({ recurs, polarity, known }: SeedTraits): Record<keyof Experts, number> {
  const bursty = Math.min(1, Math.max(0, (recurs - EMPHASIS * Math.abs(polarity) - SCATTERED) / (BURSTY - SCATTERED)));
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
  traits: SeedTraits;
  signals: Signals;
  /** Log-odds of belonging to the lexicon, up to a constant. */
  scores: Column;
  /** The model's vectors of the words that it read. */
  read?: WordSpace;
}

/** It needs no features, so asking for it while they are made has the model ready when they are. */
export async function readSeedsOf(query: Query, without: readonly SignalGroup[]) {
  const { seeds, corpus, host } = query;
  const model = without.includes('model') || without.includes('general-vectors') ? undefined : host.model();
  const terms = seeds.map(({ words }) => words.filter((word) => corpus.words.isContent[word] || words.length === 1));
  const seedWords = [...new Set(terms.flat())];
  const read =
    model && (await derive(silenced(query), ['read seeds', seedWords], (own) => modelWords(own, model, seedWords)));
  return { model, terms, seedWords, read };
}

export async function priorOf(
  query: Query,
  features: Features,
  stages: Stages,
  without: readonly SignalGroup[],
): Promise<Prior> {
  const { seeds, anyKind } = query;
  const { model, terms, seedWords, read: readSeeds } = await readSeedsOf(query, without);
  const traits = describeSeeds(features, seeds, readSeeds);
  if (without.includes('general-vectors')) Object.assign(traits, { known: 0, polarity: 0 });
  if (without.includes('valence')) traits.polarity = 0;
  const given = { ...features.termSignals, ...seedSignals(features, seeds, traits) };
  const first = twoPasses(features, seeds, given, mixed(stages.first, traits), without);
  if (!model) return { traits, ...first };

  const size = traits.known >= 0.5 ? SHORTLIST.guided : SHORTLIST.unguided;
  const read = await modelWords(query, model, shortlist(features, first.scores, seedWords, size));
  const all = { ...first.signals, ...modelSignals(features, terms, traits, read, first.scores) };
  const signals = ablated(anyKind ? withMarksAsWords(features, all) : all, without);
  return { traits, signals, scores: weigh(signals, mixed(stages.withModel, traits)), read: read.space };
}

function mixed(experts: Experts, traits: SeedTraits): Weights {
  const weights: Weights = {};
  for (const [expert, share] of entries(trustIn(traits))) {
    for (const [name, weight = 0] of entries(experts[expert])) weights[name] = (weights[name] ?? 0) + share * weight;
  }
  return weights;
}

function twoPasses(
  features: Features,
  seeds: readonly FoundTerm[],
  first: Signals,
  weights: Weights,
  without: readonly SignalGroup[],
) {
  const best = top(weigh(ablated(first, without), weights), FIRST_PASS_TERMS).map((candidate) => [
    ...row(features.candidates.words, candidate),
  ]);
  const theme = onTheme(features, [...seeds.map((seed) => seed.words), ...best]);
  const signals = ablated({ ...first, onTheme: theme }, without);
  return { signals, scores: weigh(signals, weights) };
}

export function weigh(signals: Signals, weights: Weights): Column {
  const scores = new Float32Array(signals.similar.length);
  for (const [name, weight] of entries(weights)) if (weight && signals[name]) addScaled(scores, signals[name], weight);
  return scores;
}

export const entries = <Table extends object>(table: Table) =>
  Object.entries(table) as [keyof Table, Table[keyof Table]][];
