/**
 * Finds annotators whose ratings do not follow the terms. Each rating is modelled as b + a·z + noise, where z is the
 * term's true standing and b, a and the noise's variance are the annotator's; EM fits them. An annotator is then
 * compared with the z that the others give, and flagged only where chance would hardly explain the result.
 */
import { deviation, mean, median, sum } from 'd3-array';
import jStat from 'jstat';
import { row, rowOfEachPlace } from '../../arrays/rows';
import { placesByAnnotator, type RatingTable } from './rating-table';

export type Flag = 'constant' | 'random' | 'reversed';

interface Consistency {
  /** The correlation of their ratings with the others' consensus; absent with too few shared terms. */
  correlation?: number;
  flag: Flag | null;
}

const MIN_SHARED_TERMS = 8;
const ITERATIONS = 12;
/** Each annotator's fit starts as if they had shown this loading on this many terms. */
const USUAL_LOADING = 0.6;
const PRIOR_TERMS = 3;
/** Ratings that spread less than this are constant, if the others' ratings of the same terms spread three times as far. */
const CONSTANT_SPREAD = 0.5;
/** A short run of terms can honestly deserve one rating, so with fewer than this a single exception clears. */
const NEARLY_CONSTANT_TERMS = 50;
/** Below this share of variance explained, ratings say next to nothing about the terms. */
const RANDOM_SHARE = 0.1;
/** The chance allowed that any of a study's annotators falls so far short of the usual one by luck. */
const FALSE_ALARM = 0.005;
/** A correlation this many standard errors below 0 is negative, but for one time in a hundred. */
const REVERSAL_Z = 2.33;
/** Of two annotators who disagree, there is no telling which is careless. */
const MIN_ANNOTATORS = 3;

export function checkConsistency(table: RatingTable): Consistency[] {
  const termOf = rowOfEachPlace(table.offsets);
  const byAnnotator = placesByAnnotator(table);
  const isShared = (place: number) => table.offsets[termOf[place] + 1] - table.offsets[termOf[place]] > 1;
  const shared = table.annotators.map((_, annotator) => row(byAnnotator, annotator).filter(isShared));
  const spreads = shared.map((places) => deviation(places, (place) => table.values[place]) ?? 0);
  const correlations = correlateWithOthers(table, termOf, shared, spreads);

  const judged = shared.flatMap((places, annotator) => (places.length >= MIN_SHARED_TERMS ? [annotator] : []));
  // A reversed annotator agrees as well as any, once turned round.
  const usual = median(judged, (annotator) => Math.abs(correlations[annotator])) ?? 0;
  const shortfallZ = jStat.normal.inv(1 - FALSE_ALARM / Math.max(1, judged.length), 0, 1);
  const fisher = (correlation: number) => Math.atanh(Math.max(-0.99, Math.min(0.99, correlation)));

  return shared.map((places, annotator): Consistency => {
    if (places.length < MIN_SHARED_TERMS) return { flag: null };
    const spread = spreads[annotator];
    const isConstant = spread === 0 || (spread < CONSTANT_SPREAD && places.length >= NEARLY_CONSTANT_TERMS);
    if (isConstant && othersSpread(table, termOf, places) > 3 * CONSTANT_SPREAD) return { flag: 'constant' };
    if (spread < CONSTANT_SPREAD) return { flag: null };
    const correlation = correlations[annotator];
    const certainty = Math.sqrt(places.length - 3);
    const fallsShort = (fisher(usual) - fisher(correlation)) * certainty > shortfallZ;
    if (!fallsShort || judged.length < MIN_ANNOTATORS) return { correlation, flag: null };
    const isWeak = correlation ** 2 < RANDOM_SHARE;
    if (!isWeak && fisher(correlation) * certainty < -REVERSAL_Z) return { correlation, flag: 'reversed' };
    return { correlation, flag: isWeak || correlation < 0 ? 'random' : null };
  });
}

function correlateWithOthers(
  table: RatingTable,
  termOf: Uint32Array,
  shared: Uint32Array[],
  spreads: number[],
): number[] {
  // On standardised ratings b is 0 and the noise's variance is 1 − a², which leaves only the loading a to fit.
  const annotators = shared.map((places, annotator) => {
    const values = new Float64Array(places.length).map((_, i) => table.values[places[i]]);
    const centre = mean(values) ?? 0;
    const spread = spreads[annotator];
    const scores = values.map((value) => (value - centre) / (spread || 1));
    return { terms: places.map((place) => termOf[place]), scores, loading: spread > 0 ? USUAL_LOADING : 0 };
  });
  const evidence = new Float64Array(table.terms.length);
  const precision = new Float64Array(table.terms.length);
  const weightOf = (loading: number) => loading / (1 - loading ** 2);

  for (let done = 0; ; done++) {
    evidence.fill(0);
    precision.fill(1);
    for (const { terms, scores, loading } of annotators) {
      for (let i = 0, weight = weightOf(loading); i < terms.length; i++) {
        evidence[terms[i]] += weight * scores[i];
        precision[terms[i]] += weight * loading;
      }
    }
    if (done === ITERATIONS) break;
    for (const annotator of annotators.filter(({ loading }) => loading !== 0)) {
      const { terms, scores } = annotator;
      let product = USUAL_LOADING * PRIOR_TERMS;
      let square = PRIOR_TERMS;
      for (let i = 0; i < terms.length; i++) {
        const z = evidence[terms[i]] / precision[terms[i]];
        product += scores[i] * z;
        square += z * z + 1 / precision[terms[i]];
      }
      annotator.loading = Math.max(-0.95, Math.min(0.95, product / square));
    }
  }

  return annotators.map(({ terms, scores, loading }) => {
    const weight = weightOf(loading);
    const consensus = scores.map(
      (score, i) => (evidence[terms[i]] - weight * score) / (precision[terms[i]] - weight * loading),
    );
    return sum(scores, (score, i) => score * consensus[i]) / (terms.length - 1) / (deviation(consensus) ?? 0) || 0;
  });
}

/** The standard deviation of what the others gave the terms of these ratings. */
function othersSpread({ offsets, values }: RatingTable, termOf: Uint32Array, places: Uint32Array): number {
  const others = [...places].flatMap((place) => {
    const from = offsets[termOf[place]];
    const to = offsets[termOf[place] + 1];
    return [...values.subarray(from, place), ...values.subarray(place + 1, to)];
  });
  return deviation(others) ?? 0;
}
