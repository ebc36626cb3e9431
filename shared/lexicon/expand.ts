import { top } from '../arrays/top';
import type { Corpus } from '../corpus/corpus';
import type { Context } from '../corpus/derive';
import { evasiveSpellings } from '../corpus/evasive-spellings';
import { findTerm, type FoundTerm } from '../corpus/find-term';
import { nearMatches } from '../corpus/near-matches';
import type { CheckedRequest } from '../protocol';
import { UserError } from '../user-error';
import type { RankedTerm, Ranking } from './method';
import { methodNamed } from './methods';
import { describeAbsence, type Expansion } from './suggestion';

/** Looking for a seed's near matches reads the whole vocabulary, so a pasted list gets them for its first few. */
const SEEDS_WITH_NEAR_MATCHES = 20;

export async function expand(context: Context, request: CheckedRequest<'expand'>): Promise<Expansion> {
  const { corpus } = context;
  const method = methodNamed(request.method);
  const absentSeeds = request.seeds
    .filter((seed) => !findTerm(corpus, seed))
    .map((seed, i) => ({ seed, nearest: i < SEEDS_WITH_NEAR_MATCHES ? nearMatches(corpus, seed) : [] }));

  const known = new Set<string>();
  // A rejection is the later word on a term, and outweighs its being a seed.
  const [rejected, seeds, accepted] = [request.rejected, request.seeds, request.accepted].map((terms) =>
    findNew(corpus, terms, known),
  );
  if (seeds.length + accepted.length === 0) {
    if (absentSeeds.length === 0) throw new UserError('Give at least one seed that has not been rejected.');
    throw new UserError(`No seed occurs in the corpus. ${absentSeeds.map(describeAbsence).join(' ')}`);
  }

  // A lexicon without seeds in this corpus grows from its accepted terms.
  const good = seeds.length > 0 ? { seeds, accepted } : { seeds: accepted, accepted: [] };
  const ranking = await method.rank(
    { ...context, contrasts: request.contrasts, vectors: request.vectors, ...good, rejected },
    request.options,
  );
  const evasive = await evasiveSpellings(context);
  const suggestions = bestUnknown(ranking, known, request.limit).map(({ words, text, score, count }) => {
    const disguises = words.length === 1 ? (evasive.get(words[0]) ?? []) : [];
    return { term: text, score, count, spellings: disguises.map((word) => corpus.words.displays[word]) };
  });
  return { suggestions, absentSeeds, goodTermsLeft: ranking.goodTermsLeft };
}

/** The terms that occur in the corpus and are not in `known`, which gains them. */
function findNew(corpus: Corpus, terms: readonly string[], known: Set<string>): FoundTerm[] {
  return terms.flatMap((term) => {
    const found = findTerm(corpus, term);
    if (!found || known.has(found.words.join())) return [];
    known.add(found.words.join());
    return [found];
  });
}

function bestUnknown({ scores, termAt }: Ranking, known: ReadonlySet<string>, limit: number) {
  const terms = new Map<number, RankedTerm>();
  const term = (candidate: number) => {
    const found = terms.get(candidate) ?? termAt(candidate);
    terms.set(candidate, found);
    return found;
  };
  return top(scores, limit + known.size, (a, b) => (term(a).text < term(b).text ? -1 : 1))
    .filter((candidate) => !known.has(term(candidate).words.join()))
    .slice(0, limit)
    .map((candidate) => ({ ...term(candidate), score: scores[candidate] }));
}
