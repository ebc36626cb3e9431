import { columnNames } from '../corpus/column-names';
import type { TextContext } from '../corpus/derive';
import type { Document } from '../document';
import { findHits, pageOf, type Hits, type MatchedDocuments } from '../matcher/hits';
import type { MatchEntry } from '../matcher/match-entry';
import { streamMatches, type Stream } from '../matcher/stream';
import { categoriesIn, soleBest } from './categories';
import type { DictionaryRequest } from './requests';

type ByCategory = Record<string, number>;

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

/** What a doubling of the hits adds to a score by meaning. */
const HIT_WEIGHT = 1;
/** With one category there is nothing to compare, and a document has it if it leans this far. */
const SOLE_FLOOR = 1;

/** One document's hits, negated hits and weights, by category. */
export function tallier(entries: readonly MatchEntry[], countNegated: boolean) {
  const { names, ofEntry } = categoriesIn(entries);
  const zeros = names.map(() => 0);
  return ({ matches, offsets, isNegated }: Hits, document: number) => {
    const hits = zeros.slice();
    const negated = zeros.slice();
    const weights = zeros.slice();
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

/** `leanings` has, for each document, how far it leans to each category by meaning. */
function scorer(entries: readonly MatchEntry[], countNegated: boolean) {
  const { names } = categoriesIn(entries);
  const tally = tallier(entries, countNegated);
  // A category may have any name, such as __proto__, which only a copy can take as a field.
  const blank = Object.fromEntries(names.map((name) => [name, 0]));
  function named(values: number[], divisor = 1): ByCategory {
    const record = { ...blank };
    for (let i = 0; i < values.length; i++) if (values[i] !== 0) record[names[i]] = values[i] / divisor;
    return record;
  }
  const score = (part: MatchedDocuments, leanings?: number[][]) =>
    Array.from({ length: part.count }, (_, document): ScoredDocument => {
      const { id, date, columns } = part.documentAt(document);
      const { hits, negated, weights } = tally(part, document);
      const words = part.wordsIn(document);
      const scores = leanings?.[document].map((value, i) => value + HIT_WEIGHT * Math.log2(1 + hits[i])) ?? hits;
      const best = soleBest(scores, !leanings ? 0 : names.length === 1 ? SOLE_FLOOR : -Infinity);
      return {
        id,
        category: best < 0 ? null : names[best],
        scores: named(scores),
        words,
        hits: named(hits),
        negated: named(negated),
        rates: named(hits, words || 1),
        weights: named(weights),
        date,
        columns,
      };
    });
  return { categories: names, score };
}

export interface Scores {
  by: 'meaning' | 'counts';
  categories: string[];
  columns: string[];
  documents: ScoredDocument[];
}

export async function scoreDocuments(
  given: TextContext,
  request: DictionaryRequest<'scoreDocuments'>,
): Promise<Scores & { total: number }> {
  const { entries, by, countNegated, vectors, from, count } = request;
  const context = { ...given, vectors };
  const { corpus } = context;
  const total = corpus.documents.starts.length - 1;
  const end = Math.min(total, from + count);
  const hits = await findHits(context, entries);
  const embedder = by === 'counts' ? undefined : await (await import('../vectors/embedder')).bestEmbedder(context);
  // Vectors that were learned from the corpus alone tell less than its hits do.
  const reader = by === 'best' && embedder?.kind === 'corpus' ? undefined : embedder;
  const leanings = reader && (await (await import('./leanings')).leaningsOf(context, reader, request, hits, from, end));
  const { categories, score } = scorer(entries, countNegated);
  const documents = score(pageOf(corpus, hits, from, end), leanings);
  return { by: reader ? 'meaning' : 'counts', categories, columns: corpus.columns.names, documents, total };
}

/** Every document's scores by counts, without an index. Unless they are for a table, `columns` are those met so far. */
export async function* streamScores(stream: Stream, countNegated: boolean, forTable: boolean): AsyncGenerator<Scores> {
  const { categories, score } = scorer(stream.entries, countNegated);
  const columns = await columnNames(stream, forTable);
  for await (const batch of streamMatches(stream, { negation: true })) {
    columns.add(batch.documents);
    yield { by: 'counts', categories, columns: columns.names, documents: score(batch) };
  }
}
