import { z } from 'zod';
import { top } from '../../arrays/top';
import type { Corpus } from '../../corpus/corpus';
import type { CorpusIndex } from '../../corpus/corpus-index';
import type { CorpusRef } from '../../corpus/corpus-ref';
import { derive, deriveCached, type Context } from '../../corpus/derive';
import { contrastIndex } from '../../terms/contrast';
import { fold } from '../../text/fold';
import { isLexical, Kind } from '../../text/tokenize';
import { UserError } from '../../user-error';
import { listOption } from '../list-option';
import { globalIndex, normalisedIndex, type SpellingCounts } from './stop-word-index';

export const stopWordOptions = z.strictObject({
  stopShare: z
    .number()
    .min(0)
    .max(1)
    .default(0.01)
    .meta({ title: 'Share of stop words', description: "How much of the corpus's vocabulary they are." }),
  addStopWords: listOption(z.string()).default([]).meta({ title: 'Stop words to add' }),
  removeStopWords: listOption(z.string()).default([]).meta({ title: 'Stop words to remove' }),
});
type StopWordOptions = z.infer<typeof stopWordOptions>;

export interface StopWord {
  word: string;
  /** Equation 12. `null` where it is infinite, which ranks first, and for an added word that the corpus lacks. */
  index: number | null;
  count: number;
  /** Whether it is listed only because the user added it. */
  added: boolean;
}

/** Section 3.5.2: the spellings with the highest global index, highest first, as the user has edited them. */
export async function statisticalStopWords(
  context: Context,
  contrasts: readonly CorpusRef[],
  { stopShare, addStopWords, removeStopWords }: StopWordOptions,
): Promise<StopWord[]> {
  const { key } = context.corpus.rules;
  const { words, counts, indexes } = await indexSpellings(context, contrasts);
  const entry = (word: string, i: number, added: boolean) => ({
    word,
    index: Number.isFinite(indexes[i]) ? indexes[i] : null,
    count: i < 0 ? 0 : counts[i],
    added,
  });
  const size = Math.ceil(stopShare * words.length);
  const commonerFirst = (a: number, b: number) => counts[b] - counts[a] || (words[a] < words[b] ? -1 : 1);
  const found = size > 0 ? top(indexes, size, commonerFirst) : [];
  const listed = new Map(found.map((i) => [words[i], entry(words[i], i, false)]));
  for (const word of addStopWords) {
    if (!listed.has(fold(word))) listed.set(fold(word), entry(word, words.indexOf(fold(word)), true));
  }
  const removed = new Set(removeStopWords.map(key));
  return [...listed.values()].filter(({ word }) => !removed.has(key(word)));
}

function indexSpellings(context: Context, contrasts: readonly CorpusRef[]) {
  if (contrasts.length === 0) {
    throw new UserError(
      'Statistical stop words are those that several corpora share. Add at least one contrast corpus, ' +
        'in the same language and on another subject.',
    );
  }
  return deriveCached(context, ['stop-word-index', contrasts.map(({ sources }) => sources)], async (own) => {
    const counts = spellingCounts(own.corpus);
    const corpora = [normalisedIndex(counts)];
    for (const contrast of contrasts) corpora.push(normalisedIndex(spellingCounts(await contrastIndex(own, contrast))));
    const words = [...counts.keys()];
    const indexes = Float64Array.from(words, (word) => globalIndex(corpora.map((indexOf) => indexOf(word))));
    return { words, counts: Uint32Array.from(counts.values()), indexes };
  });
}

function spellingCounts({ forms, words }: CorpusIndex): SpellingCounts {
  const counts = new Map<string, number>();
  forms.texts.forEach((text, form) => {
    if (words.kinds[forms.words[form]] > Kind.hashtag) return;
    const spelling = fold(text);
    counts.set(spelling, (counts.get(spelling) ?? 0) + forms.counts[form]);
  });
  return counts;
}

/** The same corpus with other stop words, each in all its inflections, in place of its language's list. */
export function withStopWords(context: Context, stopWords: readonly StopWord[]): Promise<Corpus> {
  const { host, corpus } = context;
  const keys = new Set(stopWords.map(({ word }) => corpus.rules.key(word)));
  const id = corpus.id + host.digest(JSON.stringify([...keys]));
  return derive(context, ['with-stop-words', id], () => {
    const isContent = corpus.words.kinds.map((kind, word) =>
      Number(isLexical(kind) && !keys.has(corpus.words.keys[word])),
    );
    const isStopWord = (token: string) => keys.has(corpus.rules.key(token));
    return { ...corpus, id, rules: { ...corpus.rules, isStopWord }, words: { ...corpus.words, isContent } };
  });
}
