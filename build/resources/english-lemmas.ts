import { regularSingular } from '#shared/text/english/inflection';
import { ENGLISH_STOP_WORDS } from '#shared/text/english/stop-words';
import { dotProduct } from '#shared/vectors/vector-table';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';

/** A common form and its lemma are one word only if their vectors agree: "goods" is not more than one "good". */
const MIN_COSINE = 0.42;
/** Rarer forms have vectors too noisy to overrule their spelling. */
const COMMON_RANK = 12_000;
/** An -ing form whose plural is within this rank is a noun of its own, as "bearing" is. */
const NOUN_RANK = 25_000;
/** No plurals, though their vectors agree with the word that is left without the s. */
const SINGULARS = new Set(['news', 'economics', 'electronics', 'ethics', 'mechanics', 'physics', 'politics']);

/** The words whose key is not what `regularSingular` gives, each with its key. */
export function findEnglishLemmas(glove: ReadonlyMap<string, Float32Array>): Map<string, string> {
  const nlp = winkNLP(model, ['pos']);
  const ranks = new Map([...glove.keys()].map((word, rank) => [word, rank]));
  const rank = (word: string) => ranks.get(word) ?? Infinity;

  /** wink's lemma of a word where a noun, a verb or an adjective is expected. */
  const lemmasOf = (word: string) =>
    [`of the ${word}`, `they have ${word}`, `it ${word}`].flatMap((frame) => {
      const last = nlp
        .readDoc(frame)
        .tokens()
        .itemAt(frame.split(' ').length - 1);
      // eslint-disable-next-line @typescript-eslint/unbound-method -- wink picks its readers by identity
      return last.out(nlp.its.lemma as typeof nlp.its.value);
    });

  function baseOf(word: string, vector: Float32Array): string {
    if (SINGULARS.has(word) || (word.endsWith('ing') && rank(`${word}s`) < NOUN_RANK)) return word;
    const cosine = (lemma: string) => dotProduct(vector, glove.get(lemma) ?? new Float32Array(vector.length));
    const plurals = /[^s]s$/.test(word) ? [regularSingular(word), word.slice(0, -1), word.replace(/es$/, '')] : [];
    const [best] = [...plurals, ...lemmasOf(word)]
      // "better" and "worst" are terms of their own in any lexicon of judgements.
      .filter((lemma) => lemma !== word && lemma.startsWith(word[0]) && lemma.length > 1 && glove.has(lemma))
      .filter((lemma) => !ENGLISH_STOP_WORDS.has(lemma) && (lemma.length > 2 || !word.endsWith('s') || word.length > 3))
      .sort((a, b) => cosine(b) - cosine(a)) as (string | undefined)[];
    if (best === undefined) return rank(word) < COMMON_RANK ? word : regularSingular(word);
    const trusted = rank(word) >= COMMON_RANK && (best === regularSingular(word) || rank(best) < rank(word));
    return trusted || cosine(best) >= MIN_COSINE ? best : word;
  }

  const bases = new Map<string, string>();
  for (const [word, vector] of glove) {
    if (/^[a-z]{3,}$/.test(word) && !ENGLISH_STOP_WORDS.has(word)) bases.set(word, baseOf(word, vector));
  }
  // "wounded" leads to "wound" and stops there, unless that is itself no key.
  const keyOf = (base: string) => bases.get(base) ?? base;
  const keys = [...bases].map(([word, base]) => [word, keyOf(base)] as const);
  return new Map(keys.filter(([word, key]) => key !== regularSingular(word)));
}
