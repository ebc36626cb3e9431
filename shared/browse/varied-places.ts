import { rowAt } from '../arrays/rows';
import { isFull, wordAt, type TextIndex } from '../corpus/corpus-index';
import { goldenStep } from '../random';
import { Tag } from '../text/tags';
import { Kind } from '../text/tokenize';

/** How many places are looked at for each line, and at least. */
const TRIES_PER_LINE = 8;
const MIN_TRIES = 120;
const MIN_WORDS = 6;
const MAX_WORDS = 45;
const SENTENCE_END = /[.!?…؟。！？।"'”’»]$/;

/**
 * Up to `limit` places that show a term well, best first: full sentences before captions, headings and formulas, the
 * documents taking turns, and no two in passages with the same words.
 */
export function variedPlaces(corpus: TextIndex, places: Uint32Array, limit: number): number[] {
  const { passages, documents, tokens, forms, words } = corpus;
  const tries = Math.min(places.length, Math.max(MIN_TRIES, TRIES_PER_LINE * limit));
  const byWording = new Map<string, { place: number; flaws: number; spread: number }>();
  for (let i = 0; i < tries; i++) {
    const place = places[Math.floor((i * places.length) / tries)];
    const passage = rowAt(passages.starts, place);
    const first = passages.starts[passage];
    const end = passages.starts[passage + 1];
    const wording = tokens.forms
      .subarray(first, end)
      .map((form) => forms.words[form])
      .filter((word) => words.isContent[word])
      .join();
    const spread = goldenStep(i + 1);
    if (!byWording.has(wording)) byWording.set(wording, { place, flaws: countFlaws(corpus, first, end), spread });
  }

  const turns = new Map<number, number>();
  return [...byWording.values()]
    .sort((a, b) => a.flaws - b.flaws || a.spread - b.spread)
    .map((line) => {
      const document = rowAt(documents.starts, line.place);
      const turn = turns.get(document) ?? 0;
      turns.set(document, turn + 1);
      return { ...line, turn };
    })
    .sort((a, b) => a.flaws - b.flaws || a.turn - b.turn)
    .slice(0, limit)
    .map(({ place }) => place);
}

/** In how many ways the tokens from `first` up to `end` differ from a sentence that reads well. */
function countFlaws(corpus: TextIndex, first: number, end: number): number {
  const { tokens, forms, words } = corpus;
  const kindAt = (token: number) => words.kinds[wordAt(corpus, token)];
  const textAt = (token: number) => forms.texts[tokens.forms[token]];
  let wordCount = 0;
  let capitalised = 0;
  let stopWords = 0;
  for (let token = first; token < end; token++) {
    if (kindAt(token) !== Kind.word) continue;
    wordCount++;
    if (/^\p{Lu}/u.test(textAt(token))) capitalised++;
    if (!words.isContent[wordAt(corpus, token)]) stopWords++;
  }
  const tags = isFull(corpus) ? corpus.tokens.tags.subarray(first, end) : new Uint8Array();
  const opening = [first, first + 1, first + 2].filter((token) => token < end);
  return [
    wordCount < MIN_WORDS || wordCount > MAX_WORDS,
    wordCount < 0.7 * (end - first),
    capitalised > 0.5 * wordCount,
    stopWords < 0.2 * wordCount,
    tags.includes(Tag.noun) && !tags.includes(Tag.verb),
    !SENTENCE_END.test(textAt(end - 1)),
    kindAt(first) === Kind.punctuation,
    // As in "Figure 3.2" and "4.1 Results".
    opening.some((token) => kindAt(token) === Kind.number),
  ].filter(Boolean).length;
}
