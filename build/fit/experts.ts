import { sum } from 'd3-array';
import { top } from '#shared/arrays/top';
import { priorOf, trustIn, weigh, type Experts, type Stages, type Weights } from '#shared/lexicon/ranker/prior';
import type { SignalGroup, SignalName, Signals } from '#shared/lexicon/ranker/signal-groups';
import { fitWeights } from './regression';
import type { Trial } from './tasks';

type Trust = ReturnType<typeof trustIn>;

/** The ridge for each trial's worth of candidates. */
const RIDGE = 0.5;
/** Only the order near the top matters, so each round adds this many of the best candidates so far to the fit. */
const ROUNDS = 3;
const CANDIDATES_PER_ROUND = 450;
/** What a trial that has general vectors counts for, towards the weights for those that have none. */
const BORROWED_SHARE = 0.3;

/** What a language without general vectors or a tagger lacks. */
const NEEDS_RESOURCES: SignalName[] = [
  'similar',
  'onTheme',
  'amongSimilar',
  'slangUsedAlike',
  'known',
  'attested',
  'noun',
  'notVerb',
  'samePartOfSpeech',
];
/**
 * Least weights. Most corpora to fit on are about one thing, where a ranker can do well and ignore its seeds, and
 * their gold lists hold no hashtags, emoji, slang or new compounds, and their texts few slips.
 */
const FLOORS: Weights = {
  similar: 0.5,
  sameKind: 1.5,
  seedFamily: 1.5,
  notTiny: 1.5,
  notRepetition: 3,
  samePartOfSpeech: 0.5,
  attested: 2,
  slangUsedAlike: 0.3,
};
const FLOORS_BY_CORPUS: Weights = { ...FLOORS, seedFamily: 2.5, usedAlike: 0.3, walk: 0.1 };

const START: Weights = { frequent: 0.5, usedAlike: 0.3, similar: 1, sameValence: 1, meansAlike: 1 };
const UNFITTED: Experts = { topic: START, kind: START, topicByCorpus: START, kindByCorpus: START };

export async function fitStages(trials: readonly Trial[]): Promise<Stages> {
  const first = await fitExperts(trials, { first: UNFITTED, withModel: UNFITTED }, ['model']);
  return { first, withModel: await fitExperts(trials, { first, withModel: UNFITTED }, []) };
}

async function fitExperts(trials: readonly Trial[], stages: Stages, without: SignalGroup[]): Promise<Experts> {
  const prepared: { trial: Trial; signals: Signals; trust: Trust }[] = [];
  for (const trial of trials) {
    const { signals, traits } = await priorOf(trial.query, trial.features, stages, without);
    prepared.push({ trial, signals, trust: trustIn(traits) });
  }

  function fit(shareOf: (trust: Trust) => number, floors: Weights, lacking: SignalName[] = []): Weights {
    const fitted = prepared.filter(({ trust }) => shareOf(trust) > 0.05);
    const names = (Object.keys(prepared[0].signals) as SignalName[]).filter((name) => !lacking.includes(name));
    const chosen = fitted.map(() => new Set<number>());
    const ridge =
      RIDGE *
      Math.max(
        1,
        sum(fitted, ({ trust }) => shareOf(trust)),
      );
    let weights: Weights = Object.fromEntries(names.map((name) => [name, START[name]]));
    for (let round = 0; round < ROUNDS; round++) {
      const groups = fitted.map(({ trial, trust, signals }, i) => {
        for (const candidate of top(weigh(signals, weights), CANDIDATES_PER_ROUND)) chosen[i].add(candidate);
        const rows = [...chosen[i]].filter((candidate) => !trial.seedStems.includes(trial.stems[candidate]));
        return {
          columns: names.map((name) => Float64Array.from(rows, (candidate) => signals[name]?.[candidate] ?? 0)),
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
    topicByCorpus: fit(
      (trust) => BORROWED_SHARE * trust.topic + trust.topicByCorpus,
      FLOORS_BY_CORPUS,
      NEEDS_RESOURCES,
    ),
    kindByCorpus: fit((trust) => BORROWED_SHARE * trust.kind + trust.kindByCorpus, FLOORS_BY_CORPUS, NEEDS_RESOURCES),
  };
}
