import { median, range } from 'd3-array';
import { rowAt } from '../arrays/rows';
import { stringAt } from '../arrays/string-table';
import type { CorpusText } from '../corpus/corpus';
import { derive, type TextContext } from '../corpus/derive';
import { textOf } from '../corpus/stored-documents';
import { codePointLength } from '../text/code-points';
import { bestEmbedder } from '../vectors/embedder';
import { addScaled, dotProduct, meanOf, normalise } from '../vectors/vector-table';
import type { MatchEntry } from './match-entry';
import type { Match } from './matches';

/** Tokens on either side of a hit that say what it means. */
const REACH = 10;
/** With more hits than this, the mean of word vectors stands in for the pretrained model. */
const MOST_FOR_MODEL = 2000;
/** Wrong hits that are less alike than this show no sense of their own. */
const MIN_LIKENESS = 0.1;
/** A hit is dropped if it has this share of the likeness that the wrong ones have to each other. */
const LIKENESS_SHARE = 0.5;

/** Names a hit whatever else the corpus holds. */
export function keyOfHit(corpus: CorpusText, { first, start, end }: Match): string {
  const { documents } = corpus;
  const document = rowAt(documents.starts, first);
  const text = textOf(corpus, document);
  return `${stringAt(documents.ids, document)}:${codePointLength(text.slice(0, start))}:${text.slice(start, end)}`;
}

export function tokensAround({ documents: { starts }, tokens }: CorpusText, { first, last }: Match): number[] {
  const document = rowAt(starts, first);
  return range(
    Math.max(starts[document], first - REACH),
    Math.min(starts[document + 1], last + 1 + REACH, tokens.forms.length),
  );
}

/** The meaning of each hit's surroundings, less what all of them share. */
export function contextVectors(context: TextContext, hits: readonly Match[]): Promise<Float32Array[]> {
  const useModel = hits.length <= MOST_FOR_MODEL && context.host.model() !== undefined;
  const places = context.host.digest(hits.map(({ first }) => first).join());
  return derive(context, ['context vectors', places, useModel], async (own) => {
    const { corpus, host, job } = own;
    const embedder = await bestEmbedder(useModel ? own : { ...own, host: { ...host, model: () => undefined } });
    const texts = hits.map((hit) =>
      tokensAround(corpus, hit)
        .map((token) => corpus.forms.texts[corpus.tokens.forms[token]])
        .join(' '),
    );
    const vectors = await embedder.embed(texts, job);
    const centre = meanOf(vectors);
    for (const vector of vectors) addScaled(vector, centre, -1);
    return vectors.map(normalise);
  });
}

/** For each of one term's hits, whether it was marked wrong or is like those that were. */
export async function wrongSenses(
  context: TextContext,
  hits: readonly Match[],
  marks: MatchEntry['marks'],
): Promise<boolean[]> {
  const { documents } = context.corpus;
  const [wrong, kept] = [marks?.wrong, marks?.kept].map((keys = []) => {
    const wanted = new Set(keys);
    const ids = new Set(keys.map((key) => key.replace(/:\d+:.*?$/s, '')));
    const mayBeMarked = ({ first }: Match) => ids.has(stringAt(documents.ids, rowAt(documents.starts, first)));
    return range(hits.length).filter((i) => mayBeMarked(hits[i]) && wanted.has(keyOfHit(context.corpus, hits[i])));
  });
  if (wrong.length < 2) return hits.map((_, i) => wrong.includes(i));

  const vectors = await contextVectors(context, hits);
  const direction = (places: number[]) => normalise(meanOf(places.map((i) => vectors[i])));
  const likeness = median(wrong, (i) => dotProduct(vectors[i], direction(wrong.filter((other) => other !== i)))) ?? 0;
  const sense = direction(wrong);
  return vectors.map((vector, i) => {
    if (wrong.includes(i) || likeness < MIN_LIKENESS) return wrong.includes(i);
    const own = dotProduct(vector, sense);
    return (
      own > Math.max(MIN_LIKENESS, LIKENESS_SHARE * likeness) &&
      kept.every((other) => dotProduct(vector, vectors[other]) < own)
    );
  });
}
