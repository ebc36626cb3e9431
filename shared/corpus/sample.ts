/** A large corpus is counted whole, but methods learn from an even sample of it, which ranks its common terms alike. */
import type { Document } from '../document';
import { goldenStep } from '../random';
import { openIndex, type Corpus, type CorpusText } from './corpus';
import { isFull, type TextIndex } from './corpus-index';
import { derive, type Context, type TextContext } from './derive';
import { occurrences } from './find-term';
import { buildIndex } from './indexing/build-index';
import { SAMPLE_CHARACTERS } from './indexing/limits';
import { documentAt } from './stored-documents';

const DOCUMENTS_PER_PAGE = 2000;

export const sampledDocuments = (context: TextContext): Promise<Uint32Array> =>
  derive(context, ['sampled documents'], ({ corpus }) => drawDocuments(corpus));

function drawDocuments({ forms, documents }: TextIndex): Uint32Array {
  const characters = forms.counts.reduce((sum, count, form) => sum + count * (forms.texts[form].length + 1), 0);
  const share = SAMPLE_CHARACTERS / characters;
  const chosen: number[] = [];
  for (let document = 0; document + 1 < documents.starts.length; document++)
    if (goldenStep(document) < share) chosen.push(document);
  return Uint32Array.from(chosen);
}

/** What methods work on: the corpus itself, unless it is large. */
export async function sampleOf(context: TextContext): Promise<Context> {
  const { corpus } = context;
  return { ...context, corpus: isFull(corpus) ? corpus : await derive(context, ['sample'], openSample) };
}

function openSample(context: TextContext): Promise<Corpus> {
  const { host, corpus, job } = context;
  const { ref, sourceStarts, reading } = corpus;
  return openIndex(host, ref, ['sample', ref.untagged], async () => {
    const chosen = await sampledDocuments(context);
    function* readSource(id: string): Generator<Document[]> {
      const source = ref.sources.indexOf(id);
      const own = chosen.filter((document) => document >= sourceStarts[source] && document < sourceStarts[source + 1]);
      for (let from = 0; from < own.length; from += DOCUMENTS_PER_PAGE)
        yield Array.from(own.subarray(from, from + DOCUMENTS_PER_PAGE), (document) => documentAt(corpus, document));
    }
    const sourceSize = () => Math.ceil((1.25 * SAMPLE_CHARACTERS) / ref.sources.length);
    return buildIndex({ ...host, readSource, sourceSize }, ref.sources, { ...reading, tagged: !ref.untagged }, job);
  });
}

const counted = new WeakMap<CorpusText, Map<string, number>>();

/** Given a term of the sample, with its count there, gives its count in the whole corpus. */
export function wholeCounter(
  whole: CorpusText,
  sample: Corpus,
): (term: { words: readonly number[]; count: number }) => number {
  if (whole === sample) return ({ count }) => count;
  const known = counted.get(whole) ?? new Map<string, number>();
  counted.set(whole, known);
  function countInWhole(words: readonly number[]): number {
    const own = words.flatMap((word) => whole.wordOfKey.get(sample.words.keys[word]) ?? []);
    return own.length < words.length ? 0 : occurrences(whole, own).length;
  }
  return ({ words }) => {
    const key = words.join();
    const count = known.get(key) ?? countInWhole(words);
    known.set(key, count);
    return count;
  };
}
