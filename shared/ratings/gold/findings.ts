/** What a study has found out about terms, for a lexicon to take over. */
import { groups } from 'd3-array';
import { unitOf } from '../kinds';
import type { Study } from '../study';
import type { GoldSet } from './gold-set';
import type { Results } from './results';

export interface Findings {
  terms: { term: string; belongs?: boolean; weight?: number; categories?: string[] }[];
  /** The categories that were on offer. A term keeps any other. */
  offered: string[];
}

const rounded = (value: number) => Number(value.toFixed(3));

/** A term that nobody rated has no finding. */
export function findingsOfGold({ terms }: GoldSet): Findings {
  const judged = terms.filter(({ ratings, adjudication }) => ratings > 0 || adjudication);
  return {
    terms: judged.map(({ term, gold, score }) => ({
      term,
      belongs: gold,
      weight: score === null ? undefined : rounded(score),
    })),
    offered: [],
  };
}

/** From hits, a term gets each category that more than half of its decided hits have. Documents say nothing of terms. */
export function findingsOfResults(study: Study, results: Results): Findings {
  if (results.kind === 'best-worst') {
    return {
      terms: results.terms.flatMap(({ term, weight }) => (weight === null ? [] : [{ term, weight: rounded(weight) }])),
      offered: [],
    };
  }
  const offered = results.labels.slice(0, -1);
  const decided = unitOf(study) === 'document' ? [] : results.terms.filter(({ categories }) => categories);
  const terms = groups(decided, ({ place }) => study.items[place].term).map(([term, own]) => ({
    term,
    categories: offered.filter(
      (name) => 2 * own.filter(({ categories }) => categories?.includes(name)).length > own.length,
    ),
  }));
  return { terms, offered };
}
