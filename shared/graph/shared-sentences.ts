import { bisectLeft } from 'd3-array';
import { hitAt } from '../browse/concordance';
import type { CorpusIndex } from '../corpus/corpus-index';
import type { TextContext } from '../corpus/derive';
import { findTerm, type FoundTerm } from '../corpus/find-term';
import { sampledDocuments, sampleOf } from '../corpus/sample';
import { profileOf } from '../terms/profile';
import { passagesAt } from './association';
import type { GraphRequest } from './requests';
import type { SharedSentence, SharedSentences } from './term-graph';

/** A longer passage is often a table or a list, and is shown after the rest. */
const LONG_PASSAGE_TOKENS = 50;

/** The passages that hold both terms, counted as edges count them, with a sample spread over the corpus. */
export async function sharedSentences(
  whole: TextContext,
  { terms, limit }: GraphRequest<'sharedSentences'>,
): Promise<SharedSentences> {
  const context = await sampleOf(whole);
  const { corpus } = context;
  const [first, second] = terms.map((term) => findTerm(corpus, term));
  if (!first || !second) return { total: 0, sentences: [] };
  const { candidates } = await profileOf(context);
  const holdsSecond = new Uint8Array(corpus.passages.starts.length);
  for (const passage of passagesAt(corpus, candidates, second.places)) holdsSecond[passage] = 1;
  const shared = passagesAt(corpus, candidates, first.places).filter((passage) => holdsSecond[passage]);
  const length = Math.min(limit, shared.length);
  const sample = Array.from({ length }, (_, i) => shared[Math.floor((i * shared.length) / length)]);
  const { starts } = corpus.passages;
  const isLong = (passage: number) => Number(starts[passage + 1] - starts[passage] > LONG_PASSAGE_TOKENS);
  sample.sort((a, b) => isLong(a) - isLong(b));
  const origins = corpus === whole.corpus ? undefined : await sampledDocuments(whole);
  const sentences = sample
    .map((passage) => sentenceAt(corpus, passage, [first, second]))
    .map((sentence) => ({ ...sentence, document: origins?.[sentence.document] ?? sentence.document }));
  return { total: shared.length, sentences, ...(origins && { isSample: true }) };
}

function sentenceAt(corpus: CorpusIndex, passage: number, terms: FoundTerm[]): SharedSentence {
  const { tokens, forms } = corpus;
  const [from, to] = corpus.passages.starts.subarray(passage);
  const { match: text } = hitAt(corpus, from, to - from);
  const firstPlace = terms[0].places[bisectLeft(terms[0].places, from)];
  const { document, start } = hitAt(corpus, firstPlace, 1);
  const offsetOf = (token: number) => tokens.starts[token] - tokens.starts[from];

  const pieces: SharedSentence['pieces'] = [];
  let done = 0;
  for (let token = from; token < to; token++) {
    const lengths = terms.map(({ words }) =>
      words.every((word, i) => tokens.words[token + i] === word) ? words.length : 0,
    );
    const last = Math.min(token + Math.max(...lengths), to) - 1;
    if (last < token) continue;
    // Where the terms overlap, the second mark starts where the first ends.
    const begin = Math.max(done, offsetOf(token));
    const end = offsetOf(last) + forms.texts[tokens.forms[last]].length;
    pieces.push({ text: text.slice(done, begin), marked: false }, { text: text.slice(begin, end), marked: true });
    done = Math.max(done, end);
  }
  pieces.push({ text: text.slice(done), marked: false });
  return { document, start, pieces: pieces.filter((piece) => piece.text !== '') };
}
