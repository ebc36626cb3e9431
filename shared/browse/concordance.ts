import { rowAt } from '../arrays/rows';
import { stringAt } from '../arrays/string-table';
import type { Corpus } from '../corpus/corpus';
import type { CorpusIndex } from '../corpus/corpus-index';
import { findTerm, lengthAt } from '../corpus/find-term';
import { codePointLength } from '../text/code-points';
import { variedPlaces } from './varied-places';

export interface Hit {
  /** The document's place in the corpus. */
  document: number;
  /** The document's own id. */
  id: string;
  /** Offsets of the match in the document's text, in code points. */
  start: number;
  end: number;
  /** The match as written, with the rest of its sentence or post on either side. */
  before: string;
  match: string;
  after: string;
}

export interface Concordance {
  /** Hits in the whole corpus, however few were asked for. */
  total: number;
  hits: Hit[];
}

/** Tokens of context on each side of a match. */
const CONTEXT_TOKENS = 30;

export function concordance(corpus: Corpus, term: string, limit: number, order: 'corpus' | 'varied'): Concordance {
  const found = findTerm(corpus, term);
  if (!found) return { total: 0, hits: [] };
  const { places } = found;
  const length = (place: number) => lengthAt(found, place);
  if (order === 'corpus') return { total: places.length, hits: hitsAt(corpus, places.subarray(0, limit), length) };
  const bestFirst = variedPlaces(corpus, places, limit);
  const ascending = Uint32Array.from(bestFirst).sort();
  const hitAt = new Map(hitsAt(corpus, ascending, length).map((hit, i) => [ascending[i], hit]));
  return { total: places.length, hits: bestFirst.flatMap((place) => hitAt.get(place) ?? []) };
}

/** Where `length` tokens from `first` on start and end in their document's text, in UTF-16 units. */
export function spanAt({ tokens, forms }: CorpusIndex, first: number, length: number): [number, number] {
  const last = first + length - 1;
  return [tokens.starts[first], tokens.starts[last] + forms.texts[tokens.forms[last]].length];
}

/** The hits of so many tokens at ascending places. Each document is decoded, and its code points counted, once. */
export function hitsAt(corpus: CorpusIndex, places: Uint32Array, lengths: number | ((place: number) => number)): Hit[] {
  const { documents, passages, tokens } = corpus;
  let document = -1;
  let text = '';
  let units = 0;
  let points = 0;
  return Array.from(places, (first) => {
    if (first >= documents.starts[document + 1]) {
      document = rowAt(documents.starts, first);
      [text, units, points] = [stringAt(documents.texts, document), 0, 0];
    }
    const length = typeof lengths === 'number' ? lengths : lengths(first);
    const last = first + length - 1;
    const [start, end] = spanAt(corpus, first, length);
    points += codePointLength(text.slice(units, start));
    units = start;

    const from = Math.max(passages.starts[rowAt(passages.starts, first)], first - CONTEXT_TOKENS);
    const to = Math.min(passages.starts[rowAt(passages.starts, last) + 1], last + 1 + CONTEXT_TOKENS);
    const match = text.slice(start, end);
    return {
      document,
      id: stringAt(documents.ids, document),
      start: points,
      end: points + codePointLength(match),
      before: text.slice(tokens.starts[from], start),
      match,
      after: text.slice(end, to < documents.starts[document + 1] ? tokens.starts[to] : undefined).trimEnd(),
    };
  });
}
