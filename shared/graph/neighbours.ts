import { row, rowLength } from '../arrays/rows';
import type { Context } from '../corpus/derive';
import { findTerm, occurrences, wordsOf } from '../corpus/find-term';
import { usualSpelling } from '../corpus/spelling';
import { embeddingsOf } from '../terms/embeddings';
import { profileOf } from '../terms/profile';
import { associations, passagesAt } from './association';
import { strongest } from './link-terms';
import type { GraphRequest } from './requests';
import { similaritiesToCandidates } from './similarity';
import type { Neighbour } from './term-graph';

/** A vector learned from fewer occurrences is mostly noise. */
const MIN_COUNT = 3;
/** How many candidates are looked at for each neighbour, since many overlap with a stronger one. */
const TRIES_PER_NEIGHBOUR = 30;

/**
 * The terms of the whole corpus that go most strongly with one. Each brings new words: none shares a word with the
 * term or with a stronger neighbour, or one phrase and its parts would fill the list.
 */
export async function neighbours(context: Context, request: GraphRequest<'findNeighbours'>): Promise<Neighbour[]> {
  const { corpus } = context;
  const { vectors, limit } = request;
  const found = findTerm(corpus, request.term);
  if (!found) return [];
  const { candidates } = await profileOf(context);
  const taken = new Set(found.words.filter((word) => corpus.words.isContent[word]));
  const isNew = (candidate: number) => !row(candidates.contentWords, candidate).some((word) => taken.has(word));
  const strengths =
    request.relation === 'similarity'
      ? similaritiesToCandidates(
          await embeddingsOf({ ...context, vectors }),
          [...taken],
          (candidate) => rowLength(candidates.places, candidate) >= MIN_COUNT && isNew(candidate),
        )
      : associations(passagesAt(corpus, candidates, found.places), candidates);

  const known = new Set(request.except.map((term) => wordsOf(corpus, term)?.join()));
  const chosen: Neighbour[] = [];
  for (const candidate of strongest(strengths, TRIES_PER_NEIGHBOUR * limit + known.size)) {
    const words = [...row(candidates.words, candidate)];
    if (known.has(words.join()) || !isNew(candidate)) continue;
    for (const word of words) taken.add(word);
    const term = usualSpelling(corpus, occurrences(corpus, words), words.length);
    if (chosen.push({ term, strength: strengths[candidate] }) === limit) break;
  }
  return chosen;
}
