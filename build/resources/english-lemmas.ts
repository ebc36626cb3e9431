import { basesOf, regularSingular, type Dictionary } from '#shared/text/english/inflection';
import { ENGLISH_STOP_WORDS } from '#shared/text/english/stop-words';
import { dotProduct } from '#shared/vectors/vector-table';

/** A common form and its lemma are one word only if their vectors agree: "goods" is not more than one "good". */
const MIN_COSINE = 0.42;
/** Rarer forms have vectors too noisy to overrule their spelling. */
const COMMON_RANK = 12_000;
/** An -ing form whose plural is within this rank is a noun of its own, as "bearing" is. */
const NOUN_RANK = 25_000;
/** No plurals, though their vectors agree with the word that is left without the s. */
const SINGULARS = new Set(['news', 'economics', 'electronics', 'ethics', 'mechanics', 'physics', 'politics']);

/** The words whose key is not what `regularSingular` gives, each with its key. */
export function findEnglishLemmas(
  glove: ReadonlyMap<string, Float32Array>,
  dictionary: Dictionary,
): Map<string, string> {
  const ranks = new Map([...glove.keys()].map((word, rank) => [word, rank]));
  const rank = (word: string) => ranks.get(word) ?? Infinity;

  function baseOf(word: string, vector: Float32Array): string {
    if (SINGULARS.has(word) || (word.endsWith('ing') && rank(`${word}s`) < NOUN_RANK)) return word;
    const cosine = (lemma: string) => dotProduct(vector, glove.get(lemma) ?? new Float32Array(vector.length));
    const plurals = /[^s]s$/.test(word) ? [regularSingular(word), word.slice(0, -1), word.replace(/es$/, '')] : [];
    // A guess at the base of a word that no dictionary lists would make "Alfred" a form of "alfre".
    const bases = basesOf(word, dictionary).filter((base) => dictionary.uses.get(base) !== undefined);
    const [best] = [...plurals, ...bases]
      .filter((lemma) => lemma !== word && lemma.length > 1 && glove.has(lemma))
      .filter((lemma) => !ENGLISH_STOP_WORDS.has(lemma) && (lemma.length > 2 || !word.endsWith('s') || word.length > 3))
      .sort((a, b) => cosine(b) - cosine(a)) as (string | undefined)[];
    if (best === undefined) return rank(word) < COMMON_RANK ? word : regularSingular(word);
    const trusted = rank(word) >= COMMON_RANK && (best === regularSingular(word) || rank(best) < rank(word));
    // What is no word of its own can only be a form of its base.
    if (bases.includes(best) && dictionary.uses.get(word) === undefined && /(?:ed|ing)$/.test(word)) return best;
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
