import { range, sort } from 'd3-array';
import { derive, type Context } from '../corpus/derive';
import { countWords, documentAt } from '../corpus/stored-documents';
import type { Document } from '../document';
import type { MatchEntry } from '../matcher/match-entry';
import { bestEmbedder, type Embedder } from '../vectors/embedder';
import type { VectorContext } from '../vectors/spaces';
import { addScaled, normalise } from '../vectors/vector-table';
import { categoriesIn, soleBest } from './categories';
import { findHits, type Hits } from './hits';
import { BLOCK, blockVectors, contrasting, meanOf, projector, sampleBlocks } from './meaning';
import type { DictionaryRequest } from './requests';

type ByCategory = Record<string, number>;
export type Scoring = Omit<DictionaryRequest<'scoreDocuments'>, 'corpus' | 'from' | 'count'>;

export interface ScoredDocument extends Pick<Document, 'id' | 'date' | 'columns'> {
  /** The one with the highest score, if one has. */
  category: string | null;
  /** The hits, or by meaning how far the document leans to each category. */
  scores: ByCategory;
  words: number;
  hits: ByCategory;
  negated: ByCategory;
  /** Hits for each word. */
  rates: ByCategory;
  /** The sum of the hits' weights. A term without one weighs 1. */
  weights: ByCategory;
}

/** What is usual in a corpus is judged from about so many tokens. */
const SAMPLE_TOKENS = 30_000;
/** A category is stood for by its terms with the most hits. */
const PROTOTYPE_TERMS = 500;
/** What a doubling of the hits adds to a score by meaning. */
const HIT_WEIGHT = 1;
/** With one category there is nothing to compare, and a document has it if it leans this far. */
const SOLE_FLOOR = 1;

/** One document's hits, negated hits and weights, by category. */
export function tallier(entries: readonly MatchEntry[], { matches, offsets, isNegated }: Hits, countNegated: boolean) {
  const { names, ofEntry } = categoriesIn(entries);
  return (document: number) => {
    const [hits, negated, weights] = range(3).map(() => names.map(() => 0));
    for (let match = offsets[document]; match < offsets[document + 1]; match++) {
      const { entry } = matches.at(match);
      for (const category of ofEntry[entry]) {
        negated[category] += isNegated[match];
        if (isNegated[match] && !countNegated) continue;
        hits[category]++;
        weights[category] += entries[entry].weight ?? 1;
      }
    }
    return { hits, negated, weights };
  };
}

export async function scoreDocuments(given: Context, request: DictionaryRequest<'scoreDocuments'>) {
  const { entries, by, countNegated, vectors, from, count } = request;
  const context = { ...given, vectors };
  const { corpus } = context;
  const { starts } = corpus.documents;
  const { names } = categoriesIn(entries);
  const found = await findHits(context, entries);
  const tally = tallier(entries, found, countNegated);
  const embedder = by === 'counts' ? undefined : await bestEmbedder(context);
  // Vectors that were learned from the corpus alone tell less than its hits do.
  const reader = by === 'best' && embedder?.kind === 'corpus' ? undefined : embedder;
  const end = Math.min(starts.length - 1, from + count);
  const leanings = reader && (await leaningsOf(context, reader, request, found, from, end));
  const named = (values: number[]) => Object.fromEntries(names.map((name, i) => [name, values[i]]));

  const documents = range(from, end).map((document): ScoredDocument => {
    const { id, date, columns } = documentAt(corpus, document);
    const { hits, negated, weights } = tally(document);
    const words = countWords(corpus, starts[document], starts[document + 1]);
    const scores = leanings?.[document - from].map((value, i) => value + HIT_WEIGHT * Math.log2(1 + hits[i])) ?? hits;
    const best = soleBest(scores, !leanings ? 0 : names.length === 1 ? SOLE_FLOOR : -Infinity);
    return {
      id,
      category: best < 0 ? null : names[best],
      scores: named(scores),
      words,
      hits: named(hits),
      negated: named(negated),
      rates: named(hits.map((each) => each / (words || 1))),
      weights: named(weights),
      date,
      columns,
    };
  });
  const scoredBy = reader ? ('meaning' as const) : ('counts' as const);
  return { by: scoredBy, categories: names, columns: corpus.columns.names, documents, total: starts.length - 1 };
}

async function leaningsOf(
  context: VectorContext,
  embedder: Embedder,
  { entries, automatic }: Scoring,
  hits: Hits,
  from: number,
  end: number,
) {
  const { vectors } = context;
  const { sample, project } = await derive(
    context,
    ['projector', embedder.kind, vectors, entries, automatic],
    async (own) => {
      const blocks = await sampleBlocks({ ...own, vectors }, embedder, SAMPLE_TOKENS);
      const directions = await directionsOf(own, embedder, entries, new Set(automatic), hits);
      return { sample: blocks, project: projector(directions, [...blocks.values()].flat()) };
    },
  );
  const of = (context.corpus.documents.starts.length - 1) / BLOCK;
  const leanings: number[][] = [];
  for (let block = Math.floor(from / BLOCK); block * BLOCK < end; block++) {
    const own = sample.get(block) ?? (await blockVectors(context, embedder, block, { done: block, of }));
    leanings.push(...own.slice(Math.max(0, from - block * BLOCK), end - block * BLOCK).map(project));
  }
  return leanings;
}

/** The terms that a person chose count as much as all of a category's terms together. */
async function directionsOf(
  { job }: Context,
  embedder: Embedder,
  entries: readonly MatchEntry[],
  automatic: Set<string>,
  { matches }: Hits,
) {
  const { names, ofEntry } = categoriesIn(entries);
  const uses = new Uint32Array(entries.length);
  for (let match = 0; match < matches.count; match++) uses[matches.at(match).entry]++;
  const order = sort(
    entries.keys(),
    (entry) => Number(automatic.has(entries[entry].term)),
    (entry) => -uses[entry],
  );
  const all: Float32Array[] = [];
  const chosen: Float32Array[] = [];
  for (const category of names.keys()) {
    const terms = order
      .filter((entry) => ofEntry[entry].includes(category))
      .slice(0, PROTOTYPE_TERMS)
      .map((entry) => entries[entry].term);
    const own = await embedder.embed(
      terms.map((term) => term.replace(/[#*_]/g, ' ')),
      job,
    );
    const persons = own.filter((_, i) => !automatic.has(terms[i]));
    all.push(normalise(meanOf(own, embedder.dimensions)));
    chosen.push(normalise(meanOf(persons.length > 0 ? persons : own, embedder.dimensions)));
  }
  const directions = contrasting(all);
  contrasting(chosen).forEach((direction, i) => addScaled(directions[i], direction, 1));
  return directions;
}
