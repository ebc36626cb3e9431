import { rowAt } from '../arrays/rows';
import { stringAt } from '../arrays/string-table';
import type { TextIndex } from '../corpus/corpus-index';
import type { TextContext } from '../corpus/derive';
import { textOf } from '../corpus/stored-documents';
import { matchesOfTerm, type Sought } from '../matcher/match-corpus';
import { matchesBetween, placesOf, type Matches } from '../matcher/matches';
import type { Span } from '../matcher/tokenised';
import { codePointLength } from '../text/code-points';
import type { Excerpt } from './excerpt';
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
  others?: Excerpt['others'];
}

export interface Concordance {
  /** Hits in the whole corpus, however few were asked for. */
  total: number;
  hits: Hit[];
}

/** Tokens of context on each side of a match. */
const CONTEXT_TOKENS = 30;

export async function concordance(
  context: TextContext,
  { limit, order, ...sought }: Sought & { limit: number; order: 'corpus' | 'varied' },
): Promise<Concordance> {
  const { corpus } = context;
  const matches = await matchesOfTerm(context, sought);
  const { count: total, at } = matches;
  if (order === 'corpus')
    return {
      total,
      hits: hitsOf(
        corpus,
        Array.from({ length: Math.min(limit, total) }, (_, match) => at(match)),
      ),
    };
  const bestFirst = variedPlaces(corpus, placesOf(matches), limit);
  const ascending = bestFirst.toSorted((a, b) => a - b);
  const hits = hitsOf(
    corpus,
    ascending.map((place) => matchesBetween(matches, place, place + 1)[0]),
  );
  const byPlace = new Map(hits.map((hit, i) => [ascending[i], hit]));
  return { total, hits: bestFirst.flatMap((place) => byPlace.get(place) ?? []) };
}

/** Where `length` tokens from `first` on start and end in their document's text, in UTF-16 units. */
export function spanAt({ tokens, forms }: TextIndex, first: number, length: number): [number, number] {
  const last = first + length - 1;
  return [tokens.starts[first], tokens.starts[last] + forms.texts[tokens.forms[last]].length];
}

/** The hit of `length` whole tokens. */
export function hitAt(corpus: TextIndex, first: number, length: number): Hit {
  const [start, end] = spanAt(corpus, first, length);
  return hitsOf(corpus, [{ first, last: first + length - 1, start, end }])[0];
}

/** The tokens that the line of a span shows, from the first up to the second. */
function lineOf({ passages: { starts } }: TextIndex, { first, last }: Span): [number, number] {
  return [
    Math.max(starts[rowAt(starts, first)], first - CONTEXT_TOKENS),
    Math.min(starts[rowAt(starts, last) + 1], last + 1 + CONTEXT_TOKENS),
  ];
}

/** The hit of one of the matches, with all the others that its line shows. */
export function hitAmong(corpus: TextIndex, match: Span, matches: Matches): Hit {
  const others = matchesBetween(matches, ...lineOf(corpus, match))
    .filter(({ start }) => start !== match.start)
    .map(({ start, end }) => ({ start: start - match.start, end: end - match.start }));
  return { ...hitsOf(corpus, [match])[0], others };
}

/** The hits of ascending spans. Each document is decoded, and its code points counted, once. */
export function hitsOf(corpus: TextIndex, spans: readonly Span[]): Hit[] {
  const { documents, tokens } = corpus;
  let document = -1;
  let text = '';
  let units = 0;
  let points = 0;
  return spans.map((span) => {
    const { first, start, end } = span;
    if (first >= documents.starts[document + 1]) {
      document = rowAt(documents.starts, first);
      [text, units, points] = [textOf(corpus, document), 0, 0];
    }
    points += codePointLength(text.slice(units, start));
    units = start;

    const [from, to] = lineOf(corpus, span);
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
