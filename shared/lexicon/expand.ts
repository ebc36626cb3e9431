import { top } from '../arrays/top';
import type { TextContext } from '../corpus/derive';
import { findTerm, wordsOf } from '../corpus/find-term';
import { sampleOf, wholeCounter } from '../corpus/sample';
import { evasiveSpellings } from '../terms/evasive-spellings';
import { nearMatches } from '../terms/near-matches';
import { trendsOf } from '../terms/trends';
import { UserError } from '../user-error';
import { byCoverage, rankCategories } from './categories';
import { findDecided } from './decided-terms';
import { filterTest } from './filter-test';
import { wordTerm, type Query, type RankedTerm, type Ranking } from './method';
import { methodNamed } from './methods';
import type { LexiconRequest } from './requests';
import type { Expansion } from './suggestion';

/** Looking for a seed's near matches reads the whole vocabulary, so a pasted list gets them for its first few. */
const SEEDS_WITH_NEAR_MATCHES = 20;
const DEEPER = 8;

export async function expand(whole: TextContext, request: LexiconRequest<'expand'>): Promise<Expansion> {
  const context = await sampleOf(whole);
  const { corpus } = context;
  const method = methodNamed(request.method);
  const absentSeeds = request.seeds
    .filter((seed) => !findTerm(corpus, seed) && !findTerm(whole.corpus, seed))
    .map((seed, i) => ({ seed, nearest: i < SEEDS_WITH_NEAR_MATCHES ? nearMatches(corpus, seed) : [] }));

  // A rejection is the later word on a term, and outweighs its being a seed.
  const { found, known } = findDecided(corpus, [request.rejected, request.seeds, request.accepted]);
  const [rejected, seeds, accepted] = found;
  if (seeds.length + accepted.length === 0 && !method.ignoresSeeds) {
    const rare = request.seeds.find((seed) => !findTerm(corpus, seed) && findTerm(whole.corpus, seed));
    if (rare) throw new UserError(`"${rare}" is too rare to learn from in so large a corpus. Add a commoner seed.`);
    if (absentSeeds.length === 0) throw new UserError('Give at least one seed that has not been rejected.');
    return { suggestions: [], absentSeeds, lacksSeeds: true, missedSpellings: [] };
  }

  // A lexicon without seeds in this corpus grows from its accepted terms.
  const good = seeds.length > 0 ? { seeds, accepted } : { seeds: accepted, accepted: [] };
  const query = {
    ...context,
    contrasts: request.contrasts,
    vectors: request.vectors,
    ...good,
    rejected,
    anyKind: request.order === 'coverage',
  };
  const rank = (own: Query) => method.rank(own, request.options);
  const likeliest = await (method.givesChances && request.categories.length > 0
    ? rankCategories(query, request, rank)
    : rank(query));
  const ranking = method.givesChances && request.order === 'coverage' ? await byCoverage(query, likeliest) : likeliest;
  const [evasive, trendOf] = await Promise.all([evasiveSpellings(context), trendsOf(context)]);
  const countOf = wholeCounter(whole.corpus, corpus);
  const passes = await filterTest(context, request.filter, trendOf, countOf);
  const disguisesOf = (words: number[]) =>
    (words.length === 1 ? (evasive.get(words[0]) ?? []) : [])
      .filter((word) => !known.has(String(word)))
      .map((word) => wordTerm(corpus, word));

  const isWanted = (term: RankedTerm) => passes(term) && !known.has(term.words.join());
  // The term that was searched for comes first, in any of its forms and however far down the ranking it is.
  const sought = wordsOf(corpus, request.filter.search ?? '')?.join();
  const exact = sought ? bestWanted(ranking, (term) => term.words.join() === sought && isWanted(term), 1) : [];
  const others = bestWanted(ranking, (term) => isWanted(term) && term.words.join() !== sought, request.limit);
  const best = [...exact, ...others].slice(0, request.limit);
  const suggestions = best.map(({ words, text, score, count, ...more }) => {
    const spellings = disguisesOf(words).map((disguise) => disguise.text);
    return { term: text, score, count: countOf({ words, count }), spellings, trend: trendOf(words), ...more };
  });
  const missedSpellings = [...seeds, ...accepted].flatMap(({ words }) =>
    disguisesOf(words).map((own) => ({
      term: own.text,
      count: countOf(own),
      spellingOf: corpus.words.displays[words[0]],
    })),
  );
  const { estimate, wantsModel } = ranking;
  return { suggestions, absentSeeds, lacksSeeds: false, missedSpellings, ...estimate, wantsModel };
}

/** The best `limit` terms that are wanted. It reads further down the ranking only while it has too few. */
export function bestWanted({ scores, termAt }: Ranking, isWanted: (term: RankedTerm) => boolean, limit: number) {
  const terms = new Map<number, RankedTerm>();
  const term = (candidate: number) => {
    const found = terms.get(candidate) ?? termAt(candidate);
    terms.set(candidate, found);
    return found;
  };
  const wanted: (RankedTerm & { score: number })[] = [];
  for (let read = 0, depth = limit; read < scores.length; read = depth, depth *= DEEPER) {
    for (const candidate of top(scores, depth, (a, b) => (term(a).text < term(b).text ? -1 : 1)).slice(read)) {
      if (isWanted(term(candidate))) wanted.push({ ...term(candidate), score: scores[candidate] });
      if (wanted.length === limit) return wanted;
    }
  }
  return wanted;
}
