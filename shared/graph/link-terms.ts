import { rowCount } from '../arrays/rows';
import { top } from '../arrays/top';
import type { Context, TextContext } from '../corpus/derive';
import { findTerm, type FoundTerm } from '../corpus/find-term';
import { sampleOf } from '../corpus/sample';
import { inTurns } from '../job';
import { embeddingsOf } from '../terms/embeddings';
import { evasiveSpellings } from '../terms/evasive-spellings';
import { profileOf } from '../terms/profile';
import { associations, coOccurrenceOf, passagesAt } from './association';
import type { GraphRequest } from './requests';
import { similaritiesAmong } from './similarity';
import type { Edge, TermGraph } from './term-graph';

type Request = GraphRequest<'linkTerms'>;

const ABSENT: FoundTerm = { words: [], places: new Uint32Array() };

/** Joins each term to the few others that it goes with most strongly. */
export async function linkTerms(whole: TextContext, request: Request): Promise<TermGraph> {
  const context = await sampleOf(whole);
  const terms = request.terms.map((term) => findTerm(context.corpus, term) ?? ABSENT);
  const strengthsOf = await measure(context, request, terms);
  const edges = new Map<number, Edge>();
  await inTurns(context.job, 'Linking terms', terms.length, (term) => {
    const strengths = strengthsOf(term);
    strengths[term] = 0;
    for (const other of strongest(strengths, request.edgesPerTerm)) {
      const source = Math.min(term, other);
      const target = Math.max(term, other);
      edges.set(source * terms.length + target, { source, target, strength: Math.min(1, strengths[other]) });
    }
  });
  const evasive = await evasiveSpellings(context);
  const spellings = terms.map(({ words }) =>
    (words.length === 1 ? (evasive.get(words[0]) ?? []) : []).map((word) => context.corpus.words.displays[word]),
  );
  const counts = request.terms.map((term) => findTerm(whole.corpus, term)?.places.length ?? 0);
  return { counts, spellings, edges: [...edges.values()] };
}

/** The places of the highest strengths above 0. */
export const strongest = (strengths: Float32Array, limit: number): number[] =>
  top(
    strengths.map((strength) => (strength > 0 ? strength : -Infinity)),
    limit,
  );

async function measure(context: Context, { relation, vectors }: Request, terms: FoundTerm[]) {
  const { corpus } = context;
  if (relation === 'similarity') {
    const contentWords = terms.map(({ words }) => words.filter((word) => corpus.words.isContent[word]));
    return similaritiesAmong(await embeddingsOf({ ...context, vectors }), contentWords);
  }
  const { candidates } = await profileOf(context);
  const passages = terms.map(({ places }) => passagesAt(corpus, candidates, places));
  const together = coOccurrenceOf(passages, rowCount(candidates.termsOfPassage));
  return (term: number) => associations(passages[term], together);
}
