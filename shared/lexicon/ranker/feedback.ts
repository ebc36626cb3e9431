/**
 * Learning from decisions: a ridge logistic regression with the prior score as its offset, so that it starts from the
 * seeds and moves as far as the decisions warrant. Its features are a term's vectors, its signals, its words,
 * and for a phrase which word opens it and which ends it.
 * It is fitted afresh each time, so the ranking depends on which decisions stand and not on how they came about.
 */
import { row } from '../../arrays/rows';
import { top } from '../../arrays/top';
import { fitLogistic, type Observation } from '../../neural/logistic';
import { addScaled } from '../../vectors/vector-table';
import { dotWords, termVector } from '../../vectors/word-vectors';
import { meanOverWords, moments, type Column } from './columns';
import type { Features } from './features';
import type { Prior } from './prior';
import type { SignalGroup } from './signal-groups';

/** The standard deviation of the prior on the weights of each group of features. */
const SCALES = { general: 1.8, local: 0.4, model: 1.5, signal: 0.13, word: 1.3, role: 1.2, intercept: 2 };
const GROUPED_FEATURES = [
  ['general', 'general-vectors'],
  ['local', 'corpus-vectors'],
  ['word', 'word-shape'],
  ['role', 'phrase-evidence'],
] as const;
/** The prior's weights were fitted under a ridge, which leaves its odds too timid. */
const PRIOR_WEIGHT = 1.3;
/** Signals are standardised over the candidates that a curator might reach. */
const REACHABLE = 2000;
/** Before any decision, the candidate at this rank is taken to be as likely right as wrong. */
const EVEN_ODDS_RANK = 200;
/** The newest decisions of each kind that are learned from. More would cost time and add little. */
const MAX_EXAMPLES = 1500;

type Words = readonly number[];

/** Prepares to turn decisions into the log-odds of each candidate. */
export function learnerOf(
  features: Features,
  prior: Prior,
  without: readonly SignalGroup[],
): (good: readonly Words[], bad: readonly Words[]) => Column {
  const scales = { ...SCALES };
  for (const [feature, group] of GROUPED_FEATURES) if (without.includes(group)) scales[feature] = 0;
  const { corpus, candidates, general, local, parts } = features;
  const reachable = top(prior.scores, REACHABLE);
  const evenOdds = prior.scores[reachable[Math.min(EVEN_ODDS_RANK, reachable.length >> 1)]] || 0;
  const signals = Object.values(prior.signals).map((values) => {
    const { mean, deviation } = moments(values, reachable);
    return { values, mean, scale: scales.signal / (deviation + 0.05) };
  });
  let signalsAt = 0;
  const spaces = [
    { space: general, scale: scales.general },
    { space: local, scale: scales.local },
    ...(prior.read ? [{ space: prior.read, scale: scales.model }] : []),
  ].map((each) => ({ ...each, from: signalsAt, to: (signalsAt += each.space.table.dimensions) }));
  const interceptAt = signalsAt + signals.length;
  const [openingAt, endingAt, sparseSize] = [1, 2, 3].map((times) => times * corpus.words.keys.length);

  function example(words: Words, isGood: boolean): Observation {
    const candidate = features.candidateOf(words);
    const dense = new Float32Array(interceptAt + 1);
    for (const { space, scale, from, to } of spaces)
      addScaled(dense.subarray(from, to), termVector(space, words), scale);
    if (candidate !== undefined)
      dense.set(
        signals.map(({ values, mean, scale }) => (values[candidate] - mean) * scale),
        signalsAt,
      );
    dense[interceptAt] = scales.intercept;
    const content = words.filter((word) => corpus.words.isContent[word]);
    return {
      isGood,
      offset: candidate === undefined ? 0 : PRIOR_WEIGHT * (prior.scores[candidate] - evenOdds),
      dense,
      sparse: [
        ...content
          .flatMap((word) => [word, ...row(parts, word)])
          .map((id) => ({ id, value: scales.word / content.length })),
        ...(words.length > 1 ? [openingAt + words[0], endingAt + words[words.length - 1]] : []).map((id) => ({
          id,
          value: scales.role,
        })),
      ],
    };
  }

  return (good, bad) => {
    const examples = (terms: readonly Words[], isGood: boolean) =>
      terms
        .slice(-MAX_EXAMPLES)
        .sort(byWords)
        .map((words) => example(words, isGood));
    const { dense, sparse } = fitLogistic(
      [...examples(good, true), ...examples(bad, false)],
      interceptAt + 1,
      sparseSize,
    );

    const bySpace = spaces.map(({ space, scale, from, to }) =>
      dotWords(
        space,
        dense.slice(from, to).map((weight) => scale * weight),
      ),
    );
    const byWord = new Float64Array(corpus.words.keys.length);
    for (const word of candidates.singles) {
      let own = sparse[word];
      for (let i = parts.offsets[word]; i < parts.offsets[word + 1]; i++) own += sparse[parts.values[i]];
      byWord[word] = scales.word * own;
      for (const products of bySpace) byWord[word] += products[word];
    }
    const scores = meanOverWords(candidates, byWord);
    const { offsets, values: words } = candidates.words;
    for (let phrase = candidates.singles.length; phrase < scores.length; phrase++) {
      scores[phrase] +=
        scales.role * (sparse[openingAt + words[offsets[phrase]]] + sparse[endingAt + words[offsets[phrase + 1] - 1]]);
    }
    addScaled(scores, prior.scores, PRIOR_WEIGHT);
    let constant = scales.intercept * dense[interceptAt] - PRIOR_WEIGHT * evenOdds;
    signals.forEach(({ values, mean, scale }, i) => {
      addScaled(scores, values, dense[signalsAt + i] * scale);
      constant -= dense[signalsAt + i] * scale * mean;
    });
    return scores.map((score) => score + constant);
  };
}

const byWords = (a: Words, b: Words) => a.length - b.length || (a.map((word, i) => word - b[i]).find(Boolean) ?? 0);
