import { top } from '#shared/arrays/top';
import { trustIn, twoPasses, type Experts, type Weights } from '#shared/lexicon/ranker/prior';
import { describeSeeds, seedSignals } from '#shared/lexicon/ranker/seed-signals';
import type { SignalName } from '#shared/lexicon/ranker/signal-groups';
import { fitWeights } from './regression';
import type { Trial } from './tasks';

/** The ridge for each trial's worth of candidates. */
const RIDGE = 0.5;
/** Only the order near the top matters, so each round adds this many of the best candidates so far to the fit. */
const ROUNDS = 3;
const CANDIDATES_PER_ROUND = 700;

/** What a language without general vectors or a tagger lacks. */
const NEEDS_RESOURCES: SignalName[] = [
  ...([
    'similar',
    'onTheme',
    'amongSimilar',
    'slangUsedAlike',
    'known',
    'attested',
    'sameValence',
    'notOpposite',
  ] as const),
  ...(['noun', 'notVerb', 'samePartOfSpeech'] as const),
];
/**
 * Least weights. Most corpora to fit on are about one thing, where a ranker can do well and ignore its seeds, and
 * their gold lists hold no hashtags, emoji or slang, and their texts few slips.
 */
const FLOORS: Weights = { sameKind: 1.5, samePartOfSpeech: 0.5, attested: 2, slangUsedAlike: 0.3, compoundOfSeed: 0.3 };
const FLOORS_BY_CORPUS: Weights = { ...FLOORS, usedAlike: 0.6, walk: 0.2 };

export function fitExperts(trials: readonly Trial[]): Experts {
  const prepared = trials.map(prepare);
  type Prepared = (typeof prepared)[number];

  function fit(shareOf: (trust: Prepared['trust']) => number, floors: Weights, without: SignalName[] = []): Weights {
    const fitted = prepared.filter(({ trust }) => shareOf(trust) > 0.05);
    const names = (Object.keys(prepared[0].signals) as SignalName[]).filter((name) => !without.includes(name));
    const chosen = fitted.map(() => new Set<number>());
    const ridge = RIDGE * Math.max(1, fitted.length);
    let weights: Weights = { frequent: 0.3, usedAlike: 0.3, ...(names.includes('similar') && { similar: 1 }) };
    for (let round = 0; round < ROUNDS; round++) {
      const groups = fitted.map(({ trial, trust, signals: first }, i) => {
        const { signals, scores } = twoPasses(trial.features, trial.query.seeds, first, weights);
        for (const candidate of top(scores, CANDIDATES_PER_ROUND)) chosen[i].add(candidate);
        const rows = [...chosen[i]].filter((candidate) => !trial.seedStems.includes(trial.stems[candidate]));
        return {
          columns: names.map((name) => Float64Array.from(rows, (candidate) => signals[name][candidate])),
          labels: rows.map((candidate) => Number(trial.isRight[candidate])),
          weight: shareOf(trust),
        };
      });
      const values = fitWeights(
        groups,
        names.map((name) => floors[name] ?? 0),
        ridge,
      );
      weights = Object.fromEntries(
        names.map((name, k) => [name, Number(values[k].toFixed(2))] as const).filter(([, value]) => value > 0),
      );
    }
    return weights;
  }

  return {
    topic: fit((trust) => trust.topic, FLOORS),
    kind: fit((trust) => trust.kind, FLOORS),
    topicByCorpus: fit((trust) => trust.topic + trust.topicByCorpus, FLOORS_BY_CORPUS, NEEDS_RESOURCES),
    kindByCorpus: fit((trust) => trust.kind + trust.kindByCorpus, FLOORS_BY_CORPUS, NEEDS_RESOURCES),
  };
}

function prepare(trial: Trial) {
  const { features, query } = trial;
  const traits = describeSeeds(features, query.seeds);
  return {
    trial,
    trust: trustIn(traits),
    signals: { ...features.termSignals, ...seedSignals(features, query.seeds, traits) },
  };
}
