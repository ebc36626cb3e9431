/** What a corpus offers for a term's entry. The patterns for broader terms are Hearst's (1992). */
import { rollups } from 'd3-array';
import { rowAt } from '../arrays/rows';
import { stringAt } from '../arrays/string-table';
import type { Corpus } from '../corpus/corpus';
import type { Context } from '../corpus/derive';
import { findTerm, lengthAt, occurrences } from '../corpus/find-term';
import { spellingAt, usualSpelling } from '../corpus/spelling';
import { goesOn } from '../terms/spans';
import { Boundary } from '../text/boundaries';
import type { GlossaryPatterns } from '../text/language';
import { Tag } from '../text/tags';
import { Kind } from '../text/tokenize';
import type { TerminologyRequest } from './requests';

const MAX_USES = 2000;
const OFFERS = 3;
/** In tokens. A longer sentence is not quoted, and an example is best near the ideal. */
const SENTENCE = { least: 5, ideal: 20, most: 70 };
const MAX_BROADER_WORDS = 3;

export interface Quotation {
  text: string;
  /** The document's title, or else its id. */
  source: string;
}

/** A use of a term, from `place` up to `next`, in the sentence from `first` up to `end`. */
type Use = Record<'first' | 'place' | 'next' | 'end', number>;

export function glossaryOffers({ corpus }: Context, { spellings }: TerminologyRequest<'glossaryOffers'>) {
  const found = spellings.flatMap((spelling) => findTerm(corpus, spelling) ?? []);
  const uses = found
    .flatMap((term) =>
      Array.from(term.places.subarray(0, MAX_USES), (place) => useAt(corpus, place, lengthAt(term, place))),
    )
    .filter(({ first, end }) => end - first >= SENTENCE.least && end - first <= SENTENCE.most);
  const whole = uses.filter((use) => standsAlone(corpus, use));
  const patterns = corpus.rules.glossaryPatterns;
  const defining = whole.filter(
    (use) =>
      (patterns?.opensSentence.test(before(corpus, use)) && patterns.defines.test(after(corpus, use))) ||
      patterns?.names.test(before(corpus, use)) ||
      (use.first === use.place && after(corpus, use).startsWith(':')),
  );
  const others = (whole.length > 0 ? whole : uses).filter((use) => !defining.includes(use));
  const stated = patterns ? whole.flatMap((use) => statedBroader(corpus, use, patterns)) : [];
  const heads = found.slice(0, 1).flatMap(({ words, places }) => headsOf(corpus, words, places[0]));
  const own = new Set(found.map(({ words }) => words.join()));
  const broader = rollups(
    [...heads, ...stated],
    ([words]) => words,
    (words) => words.join(),
  )
    .filter(([key]) => !own.has(key))
    .map(([, words]) => usualSpelling(corpus, occurrences(corpus, words), words.length));
  return {
    definition: quote(corpus, defining),
    example: quote(
      corpus,
      others.map((use) => ({ ...use, flaws: flawsOf(corpus, use) })).sort((a, b) => a.flaws - b.flaws),
    ),
    broader: broader.slice(0, 2 * OFFERS),
  };
}

function useAt({ tokens: { boundaries } }: Corpus, place: number, length: number): Use {
  let first = place;
  let end = place + length;
  while (first > 0 && boundaries[first] < Boundary.sentence && place - first <= SENTENCE.most) first--;
  while (boundaries[end] < Boundary.sentence && end - place <= SENTENCE.most) end++;
  return { first, place, next: place + length, end };
}

const textOf = (corpus: Corpus, from: number, to: number) => (to > from ? spellingAt(corpus, from, to - from) : '');
const before = (corpus: Corpus, { first, place }: Use) => textOf(corpus, first, place);
const after = (corpus: Corpus, { next, end }: Use) => textOf(corpus, next, end);

/** Whether it is not just part of a longer noun phrase. */
function standsAlone(corpus: Corpus, { place, next }: Use): boolean {
  const { tags } = corpus.tokens;
  return !(goesOn(corpus, place) && tags[place - 1] === Tag.noun) && !(goesOn(corpus, next) && tags[next] === Tag.noun);
}

/** A good example is a whole sentence of middling length, with few numbers and signs. */
function flawsOf(corpus: Corpus, { first, end }: Use): number {
  const { words, tokens } = corpus;
  const signs = tokens.words.subarray(first, end).filter((word) => words.kinds[word] !== Kind.word).length;
  const isWhole = /^[^\p{Ll}\d].*\p{Sentence_Terminal}$/u.test(textOf(corpus, first, end));
  return signs + Math.abs(end - first - SENTENCE.ideal) / 5 + (isWhole ? 0 : 10);
}

function quote(corpus: Corpus, uses: Use[]): Quotation[] {
  const { starts, titles, ids } = corpus.documents;
  const quotations = new Map<string, Quotation>();
  for (const { first, end } of uses) {
    if (quotations.size === OFFERS) break;
    const document = rowAt(starts, first);
    const text = textOf(corpus, first, end);
    quotations.set(text, { text, source: stringAt(titles, document) || stringAt(ids, document) });
  }
  return [...quotations.values()];
}

/** The shorter terms with the same head: "wind turbine" and "turbine" for "offshore wind turbine". */
function headsOf({ tokens, words, rules }: Corpus, term: number[], place: number): number[][] {
  const link = term.findIndex((word, i) => !words.isContent[word] && tokens.boundaries[place + i] === Boundary.space);
  const core = link > 0 ? term.slice(0, link) : term;
  // Without tags, nothing tells at which end the head is.
  const starts = rules.hasFullTags ? core.map((_, i) => i) : [0];
  return starts
    .filter((i) => words.isContent[core[i]] && (i === 0 || tokens.boundaries[place + i] !== Boundary.hyphen))
    .map((i) => core.slice(i));
}

/** The noun phrase before "such as", or after "and other" or "is a". */
function statedBroader(corpus: Corpus, use: Use, patterns: GlossaryPatterns): number[][] {
  const { tokens, words } = corpus;
  const isNominal = (token: number) =>
    words.isContent[tokens.words[token]] === 1 && [Tag.noun, Tag.adjective].some((tag) => tag === tokens.tags[token]);
  const phrases: number[][] = [];
  for (let end = use.first + 1; end <= use.end; end++) {
    if (tokens.tags[end - 1] !== Tag.noun || (goesOn(corpus, end) && tokens.tags[end] === Tag.noun)) continue;
    let start = end - 1;
    while (goesOn(corpus, start) && isNominal(start - 1)) start--;
    const isStated =
      end <= use.place
        ? patterns.leadsToNarrower.test(textOf(corpus, end, use.place))
        : patterns.leadsToBroader.test(textOf(corpus, use.next, start));
    if (isStated) phrases.push(Array.from(tokens.words.subarray(Math.max(start, end - MAX_BROADER_WORDS), end)));
  }
  return phrases;
}
