import { maxIndex, mean } from 'd3-array';
import { row, rowAt } from '../arrays/rows';
import { top } from '../arrays/top';
import type { FoundTerm } from '../corpus/find-term';
import { logistic } from '../neural/logistic';
import { documentOfPassage, labelEvidence } from '../terms/label-evidence';
import { profileOf } from '../terms/profile';
import { findDecided } from './decided-terms';
import type { Query, Ranking } from './method';
import type { LexiconRequest } from './requests';

type Request = LexiconRequest<'expand'>;

/** Categories are brought level by the mean score of so many of their best terms. */
const LEVELLING_TERMS = 15;
/** Only so many of the likeliest terms are weighed by what they would add. */
const WEIGHED = 3000;
/** The chance counts this many times over, or the commonest words would lead however unlikely. */
const CHANCE_POWER = 1.5;

/**
 * Ranks for each category with the terms of all others as rejections, and gives each candidate to its likeliest. Terms
 * without a category are one more. `rank` must give the log-odds of the corpus's candidates.
 */
export async function rankCategories(
  query: Query,
  { categories, labels }: Request,
  rank: (query: Query) => Promise<Ranking>,
): Promise<Ranking> {
  const keyOf = ({ words }: FoundTerm) => words.join();
  const named = categories.map(({ name, terms }) => ({
    name,
    keys: new Set(findDecided(query.corpus, [terms]).found[0].map(keyOf)),
  }));
  const tests = [
    ...named.map(({ name, keys }) => ({ name, holds: (term: FoundTerm) => keys.has(keyOf(term)) })),
    { name: undefined, holds: (term: FoundTerm) => !named.some(({ keys }) => keys.has(keyOf(term))) },
  ];
  // A category that only sorts accepted terms is not grown.
  const grown = tests.filter(({ holds }) => query.seeds.some(holds));
  const isRival = (term: FoundTerm) => grown.some(({ holds }) => holds(term));
  const rankings: Ranking[] = [];
  for (const { name, holds } of grown) {
    const rivals = [...query.seeds, ...query.accepted].filter((term) => !holds(term) && isRival(term));
    const accepted = query.accepted.filter((term) => holds(term) || (grown.length === 1 && !isRival(term)));
    const ranking = await rank({
      ...query,
      seeds: query.seeds.filter(holds),
      accepted,
      rejected: [...query.rejected, ...rivals],
    });
    const evidence = labels !== undefined && name !== undefined ? await labelEvidence(query, labels, name) : undefined;
    rankings.push(evidence ? { ...ranking, scores: ranking.scores.map((score, i) => score + evidence[i]) } : ranking);
  }
  // Or the category whose seeds are most alike would fill the queue alone.
  const levels = rankings.map(
    ({ scores }) => mean(top(scores, LEVELLING_TERMS), (candidate) => scores[candidate]) ?? 0,
  );
  const usual = mean(levels) ?? 0;
  const levelled = rankings.map(({ scores }, i) => scores.map((score) => score + usual - levels[i]));
  const [first] = rankings;
  const likeliest = (candidate: number) => maxIndex(levelled, (scores) => scores[candidate]);
  return {
    ...first,
    estimate: rankings.length === 1 ? first.estimate : undefined,
    scores: first.scores.map((_, candidate) => levelled[likeliest(candidate)][candidate]),
    termAt: (candidate) => ({ ...first.termAt(candidate), category: grown[likeliest(candidate)].name }),
  };
}

/** Weighs each term's chance of being right with the documents that it would add to those that are covered. */
export async function byCoverage(query: Query, ranking: Ranking): Promise<Ranking> {
  const { passagesOfTerm } = (await profileOf(query)).candidates;
  const documentOf = await documentOfPassage(query);
  const { starts } = query.corpus.documents;
  const isCovered = new Uint8Array(starts.length - 1);
  for (const { places } of [...query.seeds, ...query.accepted])
    for (const place of places) isCovered[rowAt(starts, place)] = 1;

  function added(candidate: number): number {
    let count = 0;
    let last = -1;
    for (const passage of row(passagesOfTerm, candidate)) {
      if (documentOf[passage] !== last) count += 1 - isCovered[(last = documentOf[passage])];
    }
    return count;
  }
  const scores = ranking.scores.map((odds) => CHANCE_POWER * Math.log(logistic(odds)));
  for (const candidate of top(ranking.scores, WEIGHED)) scores[candidate] += Math.log1p(added(candidate));
  return {
    ...ranking,
    scores,
    termAt: (candidate) => ({ ...ranking.termAt(candidate), newDocuments: added(candidate) }),
  };
}
