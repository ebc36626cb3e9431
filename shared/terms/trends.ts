/**
 * Which terms the latest source uses more than the earlier ones.
 *
 * If a term's rate has not changed, each of its n uses falls in the latest source with a chance equal to that source's
 * share of the text, so the k that do are binomial and the one-sided tail is an exact test. Reposts and uses close
 * together in one document are not independent, and count once. Thousands of words are tested, so the level is set
 * by Benjamini and Hochberg's procedure over the corpus's words; phrases are held to the same level.
 */
import { row, rowAt } from '../arrays/rows';
import type { Corpus } from '../corpus/corpus';
import { derive, type Context } from '../corpus/derive';
import { occurrences } from '../corpus/find-term';
import { repeatedTokens } from '../corpus/repeats';

/** A new term is a rising one that the earlier sources lack. */
export type Trend = 'new' | 'rising';
export type TrendOf = (words: readonly number[]) => Trend | undefined;

const FALSE_DISCOVERY_RATE = 0.05;
/** In a large corpus a slight rise is significant, and still of no interest. */
const MIN_RATE_RATIO = 2;
/** A rarer word is not tested, which would only make the level stricter for the others. */
const MIN_USES = 3;
const BURST_TOKENS = 200;
const MAX_REMEMBERED = 200_000;

/** The first token of the source that was added last. */
const latestStartIn = ({ documents, sourceStarts }: Corpus) => documents.starts[sourceStarts[sourceStarts.length - 2]];

export async function trendsOf(context: Context): Promise<TrendOf> {
  if (latestStartIn(context.corpus) === 0) return () => undefined;
  return derive(context, ['trends'], ({ corpus }) => {
    const test = riseTest(corpus);
    const pValues: number[] = [];
    corpus.words.isContent.forEach((isContent, word) => {
      const result = isContent ? test(row(corpus.words.postings, word)) : undefined;
      if (result) pValues.push(result.p);
    });
    const level = discoveryLevel(pValues, FALSE_DISCOVERY_RATE);

    const remembered = new Map<string, Trend | undefined>();
    return (words: readonly number[]) => {
      const key = words.join();
      if (remembered.has(key)) return remembered.get(key);
      const result = test(occurrences(corpus, words));
      const trend = result && result.p <= level ? result.trend : undefined;
      if (remembered.size < MAX_REMEMBERED) remembered.set(key, trend);
      return trend;
    };
  });
}

function riseTest(corpus: Corpus): (places: Uint32Array) => { p: number; trend?: Trend } | undefined {
  const { documents } = corpus;
  const latestSourceStart = latestStartIn(corpus);
  const isRepeat = repeatedTokens(corpus);
  const size = (tokens: Uint8Array) => tokens.reduce((sum, repeat) => sum + 1 - repeat, 0);
  const share = size(isRepeat.subarray(latestSourceStart)) / size(isRepeat);

  return (places) => {
    let uses = 0;
    let latest = 0;
    let burstEnd = 0;
    for (const place of places) {
      if (isRepeat[place] || place < burstEnd) continue;
      burstEnd = Math.min(place + BURST_TOKENS, documents.starts[rowAt(documents.starts, place) + 1]);
      uses++;
      if (place >= latestSourceStart) latest++;
    }
    if (uses < MIN_USES) return undefined;
    const p = binomialTail(latest, uses, share);
    if (latest * (1 - share) <= MIN_RATE_RATIO * (uses - latest) * share) return { p };
    return { p, trend: places[0] >= latestSourceStart ? 'new' : 'rising' };
  };
}

/** The chance of `successes` or more in `trials`. */
export function binomialTail(successes: number, trials: number, chance: number): number {
  if (successes === 0 || chance === 1) return 1;
  const logOdds = Math.log(chance / (1 - chance));
  let logTerm = trials * Math.log1p(-chance);
  let tail = 0;
  for (let k = 1; k <= trials; k++) {
    logTerm += Math.log((trials - k + 1) / k) + logOdds;
    if (k >= successes) tail += Math.exp(logTerm);
  }
  return Math.min(1, tail);
}

/** The p-value up to which tests count as discoveries. If none does, it is Bonferroni's level. */
export function discoveryLevel(pValues: readonly number[], rate: number): number {
  const step = rate / Math.max(1, pValues.length);
  const last = Float64Array.from(pValues)
    .sort()
    .findLastIndex((p, i) => p <= (i + 1) * step);
  return Math.max(1, last + 1) * step;
}
