/** A document's sentences and headings, and where a phrase stands among them. */
import { bisectRight, range } from 'd3-array';
import type { CorpusIndex } from '../../corpus/corpus-index';
import type { Stretch } from '../../encoder/token-vectors';
import { Kind } from '../../text/tokenize';
import type { Phrase } from '../phrases';
import { sentencesOf } from '../sentences';

/** A longer sentence comes in parts. */
export const SENTENCE_TOKENS = 80;
const HEADING_WORDS = 10;
const CLAUSE_END = /^[.!?…؟。！？।,،;؛]/u;
const COLON = /^[:：]/u;
const QUOTE = /^["“”«»„「」]/u;
/** The spread of a phrase is counted over so many equal parts of its document. */
const PARTS = 20;

interface Heading {
  contentWords: number;
  /** Marks and numbers in front of its first word, which tell its level: "###", "2.1". */
  marks: number;
  /** Its section runs from its own end to the next heading. */
  section: Stretch;
}

export interface Outline {
  corpus: CorpusIndex;
  start: number;
  end: number;
  sentences: Stretch[];
  /** The place in `sentences` of the one that holds a token. */
  sentenceAt: (token: number) => number;
  /** By their place in `sentences`. */
  headings: Map<number, Heading>;
  /** In how many headings each word is. */
  headed: Map<number, number>;
}

/** A heading is a short line that no mark closes as a sentence. */
export function outlineOf(corpus: CorpusIndex, document: number): Outline {
  const { documents, tokens, words } = corpus;
  const start = documents.starts[document];
  const end = documents.starts[document + 1];
  const sentences = sentencesOf(corpus, document, SENTENCE_TOKENS);
  const places = new Uint32Array(end - start);
  const headings = new Map<number, Heading>();
  const headed = new Map<number, number>();
  let latest: Heading | undefined;
  sentences.forEach((sentence, i) => {
    places.fill(i, sentence.first - start, sentence.end - start);
    if (CLAUSE_END.test(textAt(corpus, sentence.end - 1))) return;
    const all = [...tokens.words.subarray(sentence.first, sentence.end)];
    const content = all.filter((word) => words.isContent[word]);
    if (content.length === 0 || all.filter((word) => words.kinds[word] === Kind.word).length > HEADING_WORDS) return;
    if (latest) latest.section.end = sentence.first;
    const marks = all.findIndex((word) => words.kinds[word] === Kind.word);
    latest = { contentWords: content.length, marks, section: { first: sentence.end, end } };
    headings.set(i, latest);
    for (const word of content) headed.set(word, (headed.get(word) ?? 0) + 1);
  });
  return { corpus, start, end, sentences, sentenceAt: (token) => places[token - start], headings, headed };
}

const textAt = ({ forms, tokens }: CorpusIndex, token: number): string => forms.texts[tokens.forms[token]] ?? '';

const contentWordsOf = ({ tokens, words }: CorpusIndex, { places, length }: Phrase) =>
  range(places[0], places[0] + length)
    .map((token) => tokens.words[token])
    .filter((word) => words.isContent[word]);

/** The headings that hold a phrase, the shortest first. */
function headingsWith({ headings, sentenceAt }: Outline, { places }: Phrase): Heading[] {
  const found: Heading[] = [];
  for (const place of places) {
    const heading = headings.get(sentenceAt(place));
    if (heading) found.push(heading);
  }
  return found.sort((a, b) => a.contentWords - b.contentWords);
}

/** The largest share of a heading's content words that a phrase makes up. */
export function shareOfHeading(outline: Outline, phrase: Phrase): number {
  const heading = headingsWith(outline, phrase).at(0);
  return heading ? contentWordsOf(outline.corpus, phrase).length / heading.contentWords : 0;
}

export const OUTLINE_FEATURES = 17;

/** Models refer to these by place. */
export function outlineFeatures(outline: Outline, phrase: Phrase): number[] {
  const { corpus, start, end, sentences, sentenceAt, headings, headed } = outline;
  const { places, length } = phrase;
  const own = headingsWith(outline, phrase);
  const { marks = -1, section = { first: start, end: start } } = own.at(0) ?? {};
  const inHeadings = contentWordsOf(corpus, phrase).map((word) => headed.get(word) ?? 0);
  const count = (holds: (place: number) => boolean) => places.filter(holds).length;
  const opening = sentenceAt(places[0]);
  return [
    shareOfHeading(outline, phrase),
    own.length,
    marks,
    section.end - section.first,
    (section.end - section.first) / (end - start),
    (section.first - start) / (end - start),
    bisectRight(places, section.end - 1) - bisectRight(places, section.first - 1),
    headings.size,
    inHeadings.filter(Boolean).length / Math.max(1, inHeadings.length),
    inHeadings.reduce((most, each) => Math.max(most, each), 0),
    new Set(places.map((place) => Math.floor((PARTS * (place - start)) / (end - start)))).size,
    opening,
    places[0] - sentences[opening].first,
    count((place) => sentences[sentenceAt(place)].first === place),
    count((place) => place > start && headings.has(sentenceAt(place) - 1)),
    count((place) => place + length < end && COLON.test(textAt(corpus, place + length))),
    count((place) => place > start && QUOTE.test(textAt(corpus, place - 1))),
  ];
}
