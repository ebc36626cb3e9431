/** Which terms are shown together. Terms are numbered from 0. */
import { least, range, shuffler, sort } from 'd3-array';
import { randomNormal } from 'd3-random';
import type { Random } from '../../random';
import { TUPLE_SIZE } from '../kinds';

/** Each term is in this many tuples of a first round, which makes twice as many tuples as terms. */
export const FIRST_SHOWINGS = 8;
/** A later round shows each term in doubt this often. */
export const LATER_SHOWINGS = 4;
/** How many terms are weighed for a place in a tuple. */
const TRIES = 16;

/** Every term equally often, never twice in a tuple, and with those that it has met least. */
export function balancedTuples(terms: number, random: Random, showings = FIRST_SHOWINGS): number[][] {
  const met = range(terms).map((): number[] => []);
  let pool: number[] = [];
  return range(Math.ceil((terms * showings) / TUPLE_SIZE)).map(() => {
    const tuple: number[] = [];
    const meetings = (term: number) => met[term].filter((other) => tuple.includes(other)).length;
    while (tuple.length < TUPLE_SIZE) {
      if (pool.length === 0) pool = shuffler(random)(range(terms));
      const free = pool.slice(-TRIES).filter((term) => !tuple.includes(term));
      tuple.push(...pool.splice(pool.lastIndexOf(least(free, meetings) ?? 0), 1));
    }
    for (const term of tuple) met[term].push(...tuple);
    return tuple;
  });
}

export interface Estimate {
  score: number;
  error: number;
}

/**
 * Tuples for the `wanted` terms. An answer teaches most when it is hardest to foresee, so each term meets its
 * neighbours in an order drawn from the estimates (Thompson sampling), other wanted terms first.
 */
export function teachingTuples(estimates: readonly Estimate[], wanted: readonly number[], random: Random): number[][] {
  const normal = randomNormal.source(random)();
  return range(LATER_SHOWINGS).flatMap(() => {
    const drawn = estimates.map(({ score, error }) => score + error * normal());
    const order = sort(range(drawn.length), (term) => drawn[term]);
    const open = new Set(wanted);
    const tuples: number[][] = [];
    order.forEach((term, at) => {
      if (!open.has(term)) return;
      const near = sort(
        order.slice(Math.max(0, at - TRIES), at + TRIES),
        (other) => !open.has(other),
        (other) => Math.abs(drawn[other] - drawn[term]),
      ).filter((other) => other !== term);
      const tuple = [term, ...near.slice(0, TUPLE_SIZE - 1)];
      for (const shown of tuple) open.delete(shown);
      tuples.push(tuple);
    });
    return tuples;
  });
}
