import { countOf, wordless } from '../corpus/corpus';
import type { CorpusIndex } from '../corpus/corpus-index';
import type { CorpusRef } from '../corpus/corpus-ref';
import { deriveCached, type Context } from '../corpus/derive';
import { buildIndex } from '../corpus/indexing/build-index';
import { loadGeneralFrequencies, type Frequencies } from '../text/general-frequencies';
import { isLexical } from '../text/tokenize';

/** How often each word of a corpus occurs in another body of text. */
export interface ContrastCounts {
  counts: Float64Array;
  /** Words in that text. */
  total: number;
}

/** Without any contrast, the language at large serves as one, and stands as `undefined`. */
export const orTheLanguage = (contrasts: readonly CorpusRef[]) => (contrasts.length > 0 ? contrasts : [undefined]);

/** Each word's counts in each contrast. */
export function contrastCounts(context: Context, contrasts: readonly CorpusRef[]): Promise<ContrastCounts[]> {
  return Promise.all(
    orTheLanguage(contrasts).map((contrast) =>
      deriveCached(context, ['contrast', contrast?.sources], async (own) => {
        const { counts, total } = await contrastFrequencies(own, contrast);
        return { counts: Float64Array.from(own.corpus.words.keys, (key) => counts.get(key) ?? 0), total };
      }),
    ),
  );
}

/** The probability of each word, averaged over the contrasts. Half a count makes an unseen word rare, not impossible. */
export function meanShares(contrasts: readonly ContrastCounts[]): Float64Array {
  const shares = new Float64Array(contrasts[0].counts.length);
  for (const { counts, total } of contrasts) {
    for (let word = 0; word < shares.length; word++)
      shares[word] += (counts[word] + 0.5) / (total + 1) / contrasts.length;
  }
  return shares;
}

/** A contrast is read as the corpus is, or their keys would not meet. */
export async function contrastIndex({ host, corpus, job }: Context, contrast: CorpusRef): Promise<CorpusIndex> {
  const index = await buildIndex(host, contrast.sources, { ...corpus.reading, tagged: false }, job);
  if (index.wordCount === 0) throw wordless(host, contrast, 'A contrast corpus');
  return index;
}

export async function contrastFrequencies(context: Context, contrast?: CorpusRef): Promise<Frequencies> {
  return contrast ? frequenciesIn(await contrastIndex(context, contrast)) : generalFrequencies(context);
}

/** Each word is looked up in its own language, and counted as in a text the size of the main language's. */
async function generalFrequencies({ host, corpus }: Context): Promise<Frequencies> {
  const lists = await Promise.all(corpus.languages.map(({ code }) => loadGeneralFrequencies(host, code)));
  if (lists.length === 1) return lists[0];
  const [{ counts, total }] = lists;
  function get(key: string): number | undefined {
    const word = corpus.wordOfKey.get(key);
    const own = lists[word === undefined ? 0 : corpus.words.languages[word]];
    const count = own.counts.get(key);
    return count && (count * total) / own.total;
  }
  return { counts: { values: () => counts.values(), size: counts.size, get }, total };
}

export function frequenciesIn(index: CorpusIndex): Frequencies {
  const counts = new Map<string, number>();
  index.words.keys.forEach((key, word) => {
    if (isLexical(index.words.kinds[word])) counts.set(key, countOf(index, word));
  });
  return { counts, total: index.wordCount };
}
