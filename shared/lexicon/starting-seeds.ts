import { row, rowLength } from '../arrays/rows';
import { top } from '../arrays/top';
import { countOf } from '../corpus/corpus';
import type { Context, TextContext } from '../corpus/derive';
import { sampleOf, wholeCounter } from '../corpus/sample';
import type { TermCount } from '../matcher/forms';
import { contrastCounts, meanShares } from '../terms/contrast';
import { profileOf } from '../terms/profile';
import { generalSpace } from '../vectors/spaces';
import { dotProduct } from '../vectors/vector-table';
import { termVector } from '../vectors/word-vectors';
import { column, meanOverWords } from './ranker/columns';
import { termAt } from './ranker/rank';
import type { LexiconRequest } from './requests';

/** Past this ratio to the contrast, being commoner is no further sign that a word is characteristic. */
const ENOUGH_KEYNESS = 200;
const POOL_PER_SEED = 10;
/** The share of its score that a term loses for meaning the same as one already chosen. */
const LIKENESS_PENALTY = 0.6;

/** Terms to start a lexicon from: common here and rare elsewhere, whole terms and not names, and unlike each other. */
export async function startingSeeds(whole: TextContext, request: LexiconRequest<'suggestSeeds'>): Promise<TermCount[]> {
  const context = await sampleOf(whole);
  const { corpus } = context;
  const [scores, { candidates }, space] = await Promise.all([
    characteristicScores(context, request),
    profileOf(context),
    generalSpace({ ...context, vectors: request.vectors }),
  ]);
  let pool = top(scores, POOL_PER_SEED * request.limit).map((candidate) => {
    const words = [...row(candidates.contentWords, candidate)];
    return { candidate, words, vector: termVector(space, words), likeness: 0 };
  });

  const seeds: TermCount[] = [];
  while (seeds.length < request.limit && pool.length > 0) {
    const worth = pool.map(({ candidate, likeness }) => scores[candidate] * (1 - LIKENESS_PENALTY * likeness));
    const chosen = pool[top(worth, 1)[0]];
    const term = termAt({ corpus, candidates }, chosen.candidate);
    seeds.push({ term: term.text, count: wholeCounter(whole.corpus, corpus)(term) });
    pool = pool.filter(({ words }) => !words.some((word) => chosen.words.includes(word)));
    for (const other of pool) other.likeness = Math.max(other.likeness, dotProduct(other.vector, chosen.vector));
  }
  return seeds;
}

async function characteristicScores(context: Context, { contrasts }: LexiconRequest<'suggestSeeds'>) {
  const { corpus } = context;
  const [{ candidates, shapes, capitals }, others] = await Promise.all([
    profileOf(context),
    contrastCounts(context, contrasts),
  ]);
  const keyness = meanOverWords(
    candidates,
    meanShares(others).map((share, word) =>
      // One or two cased letters are a symbol or an abbreviation.
      /^\p{Cased}.?$/u.test(corpus.words.keys[word])
        ? 0
        : Math.log1p(Math.min(countOf(corpus, word) / corpus.wordCount / share, ENOUGH_KEYNESS)),
    ),
  );
  const capitalised = meanOverWords(candidates, capitals);
  return column(candidates, (i) => {
    const flaws = [shapes.verb[i] + shapes.adverb[i], shapes.fragment[i], shapes.hyphenated[i], capitalised[i]];
    const score = keyness[i] * Math.log1p(rowLength(candidates.places, i));
    return flaws.reduce((kept, flaw) => kept * (1 - flaw ** 2 / 1.5), score) || -Infinity;
  });
}
