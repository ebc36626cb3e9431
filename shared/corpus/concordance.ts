import { rowAt } from '../arrays/rows';
import { stringAt } from '../arrays/string-table';
import { codePointLength } from '../text/code-points';
import type { Corpus } from './corpus';
import type { CorpusIndex } from './corpus-index';
import { findTerm } from './find-term';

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
/** How many hits are looked at for each varied line. */
const TRIES_PER_LINE = 4;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

export function concordance(corpus: Corpus, term: string, limit: number, order: 'corpus' | 'varied'): Concordance {
  const found = findTerm(corpus, term);
  if (!found) return { total: 0, hits: [] };
  const places = order === 'varied' ? varied(corpus, found.places, limit) : found.places.subarray(0, limit);
  return { total: found.places.length, hits: hitsAt(corpus, places, found.words.length) };
}

/** Up to `limit` places spread over the corpus, no two in passages with the same words, in corpus order. */
function varied(corpus: Corpus, places: Uint32Array, limit: number): Uint32Array {
  const { starts } = corpus.passages;
  const tries = Math.min(places.length, TRIES_PER_LINE * limit);
  const byWording = new Map<string, number>();
  for (let i = 0; i < tries && byWording.size < limit; i++) {
    // Steps of the golden ratio cover the corpus evenly however early the loop ends.
    const place = places[tries === places.length ? i : Math.floor(((i * GOLDEN_RATIO) % 1) * places.length)];
    const passage = rowAt(starts, place);
    const words = corpus.tokens.words.subarray(starts[passage], starts[passage + 1]);
    const wording = words.filter((word) => corpus.words.isContent[word]).join();
    if (!byWording.has(wording)) byWording.set(wording, place);
  }
  return Uint32Array.from(byWording.values()).sort();
}

/** The hits of `length` tokens at ascending places. Each document is decoded, and its code points counted, once. */
export function hitsAt(corpus: CorpusIndex, places: Uint32Array, length: number): Hit[] {
  const { documents, passages, tokens, forms } = corpus;
  let [document, text, units, points] = [-1, '', 0, 0];
  return Array.from(places, (first) => {
    if (first >= documents.starts[document + 1]) {
      document = rowAt(documents.starts, first);
      [text, units, points] = [stringAt(documents.texts, document), 0, 0];
    }
    const last = first + length - 1;
    const [start, end] = [tokens.starts[first], tokens.starts[last] + forms.texts[tokens.forms[last]].length];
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
