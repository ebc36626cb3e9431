import { greatest, rollup, sum } from 'd3-array';
import type { Corpus } from '../corpus/corpus';
import { displayWeight, spellingAt } from '../corpus/spelling';
import { splitClitics } from '../text/arabic/segmenter';
import { fold } from '../text/fold';
import type { Phrase } from './phrases';

const SAMPLE_SIZE = 20;
/** How little a spelling counts if it ends in a case ending or a pronoun, as "its capital" would. */
const ENDING_WEIGHT = 0.05;

/** How a phrase is usually written in its document, without the clitics that tie it to the sentence. */
export function spellingOf(corpus: Corpus, { places, length }: Phrase): string {
  const step = Math.ceil(places.length / SAMPLE_SIZE);
  const spellings = places.filter((_, i) => i % step === 0).map((place) => standalone(corpus, place, length));
  if (spellings.length === 1) return spellings[0].text;
  const weights = rollup(
    spellings,
    (same) => sum(same, ({ weight }) => weight),
    ({ text }) => text,
  );
  return (greatest(weights, ([, weight]) => weight) ?? [''])[0];
}

function standalone(corpus: Corpus, first: number, length: number): { text: string; weight: number } {
  const text = spellingAt(corpus, first, length);
  const formAt = (token: number) => corpus.forms.texts[corpus.tokens.forms[token]];
  const opening = corpus.rules.segment?.(formAt(first));
  const last = first + length - 1;
  const closing = corpus.rules.segment?.(formAt(last));
  const hasEnding =
    closing && (closing.pronoun || fold(closing.stem).length > corpus.words.keys[corpus.tokens.words[last]].length);
  const weight = displayWeight(text) * (hasEnding ? ENDING_WEIGHT : 1);
  const parts = opening ? splitClitics(formAt(first), opening) : [];
  if (!opening || parts.length <= opening.proclitics.length) return { text, weight };
  const rest = text.slice(parts.slice(0, opening.proclitics.length).join('').length);
  // The article gets back the alef that it lost after ل.
  const lost =
    opening.hasArticle && !rest.startsWith('ا')
      ? rest.startsWith('لل') || !opening.stem.startsWith('ل')
        ? 'ا'
        : 'ال'
      : '';
  return { text: lost + rest, weight };
}
