import { concatenate } from '../arrays/concatenate';
import { deriveCached, type Context } from '../corpus/derive';
import { fold } from '../text/fold';
import { UserError } from '../user-error';
import { CENTRING_WORDS, vectorsOfWords } from './general-vectors';
import { readVectors } from './read-vectors';
import { addScaled } from './vector-table';
import type { WordVectors } from './word-vectors';

/**
 * The vectors that a user's file has for the corpus's words, less the direction that its common words share.
 * Only these are kept, so the file can be of any size. Files list their commonest words first, so of spellings
 * that differ only in case the first counts.
 */
export function fileVectors(context: Context, id: string): Promise<WordVectors> {
  return deriveCached(context, ['file-vectors', id], async ({ host, corpus, job }) => {
    const file = host.openVectors(id);
    const wanted = new Set([...corpus.forms.texts.map(fold), ...corpus.words.keys]);
    const kept = new Map<string, Float32Array>();
    let sum: Float32Array | undefined;
    let summed = 0;
    for await (const entries of readVectors(file, job)) {
      for (const { word, parse } of entries) {
        const spelling = fold(word);
        const isWanted = wanted.has(spelling) && !kept.has(spelling);
        const vector = isWanted || summed < CENTRING_WORDS ? parse() : undefined;
        if (vector && isWanted) kept.set(spelling, vector);
        if (vector && summed < CENTRING_WORDS) {
          addScaled((sum ??= new Float32Array(vector.length)), vector, 1);
          summed++;
        }
      }
    }
    if (!sum || kept.size === 0) {
      throw new UserError(`${file.path}: has none of the corpus's words. Is it for another language?`);
    }
    for (const vector of kept.values()) addScaled(vector, sum, -1 / summed);
    const values = concatenate(Float32Array, [...kept.values()]);
    return vectorsOfWords(corpus, {
      rows: new Map([...kept.keys()].map((spelling, i) => [spelling, i])),
      dimensions: sum.length,
      values,
    });
  });
}
