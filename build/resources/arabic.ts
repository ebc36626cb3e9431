import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sum } from 'd3-array';
import { Interner } from '#shared/arrays/interner';
import { RESOURCES } from '#shared/resources';
import { readingsOf } from '#shared/text/arabic/clitics';
import { unseenWeight, type StoredStems } from '#shared/text/arabic/segmenter';
import { loadLanguage } from '#shared/text/load-language';
import { STEM_CLASSES } from '#shared/text/segmentation';
import { arabicShares } from './common-words';
import { resourcesIn, storeShares } from './frequencies';

const ITERATIONS = 12;
/** Frequencies are flattened, or a set phrase such as بشكل would outweigh its stem and become one. */
const DAMPING = 0.6;
const RAREST_SHARE = 1e-7;

export async function buildArabic(outDir: string): Promise<void> {
  const shares = arabicShares();
  await writeFile(join(outDir, RESOURCES.arabicStems), JSON.stringify(findStems(shares)));
  const frequencies = storeShares(shares, await loadLanguage(resourcesIn(outDir), 'ar'));
  await writeFile(join(outDir, RESOURCES.frequencies('ar')), frequencies);
}

/**
 * Finds stems and their classes in a frequency list by EM, with no segmented text. A true stem accounts for a whole
 * family of words: وزير for الوزير and لوزير too, whereas وقال is better explained by قال.
 */
function findStems(shares: readonly (readonly [string, number])[]): StoredStems {
  const stems = new Interner();
  const isComposite = compositeTest(new Map(shares));
  const words = shares.map(([word, share]) => ({
    count: (share / RAREST_SHARE) ** DAMPING,
    readings: readingsOf(word)
      .filter(({ stem }) => !isComposite(stem))
      .map(({ stem, stemClass, chance }) => ({
        place: stems.id(stem) * STEM_CLASSES.length + STEM_CLASSES.indexOf(stemClass),
        chance,
        unseen: unseenWeight({ stem, stemClass }),
        /** How much of the word's count this reading has put into its stem's weight. */
        given: 0,
      })),
  }));

  let weights = new Float64Array(stems.strings.length * STEM_CLASSES.length).fill(1);
  for (let done = 0; done < ITERATIONS; done++) {
    const next = new Float64Array(weights.length);
    for (const { count, readings } of words) {
      // A word is no evidence for its own reading, or every word would be best explained as a stem by itself.
      const likelihoods = readings.map(
        ({ place, chance, given, unseen }) => chance * (Math.max(0, weights[place] - given) / (1 - chance) + unseen),
      );
      const total = sum(likelihoods);
      readings.forEach((reading, i) => (next[reading.place] += reading.given = (count * likelihoods[i]) / total));
    }
    weights = next;
  }

  const weightsOf = (stem: number) =>
    [...weights.subarray(stem * STEM_CLASSES.length, (stem + 1) * STEM_CLASSES.length)].map(Math.round);
  const kept = stems.strings.flatMap((_, stem) => (weightsOf(stem).some(Boolean) ? [stem] : []));
  return { stems: kept.map((stem) => stems.strings[stem]), weights: kept.flatMap(weightsOf) };
}

/**
 * Tells strings that only look like stems because they are common: باستخدام, إحضاره. Such a string hardly ever takes
 * the article, and what is left without its preposition or pronoun is a word at least about as common.
 */
function compositeTest(shares: ReadonlyMap<string, number>): (stem: string) => boolean {
  const share = (word: string) => shares.get(word) ?? 0;
  const known = new Map<string, boolean>();
  const test = (stem: string) => {
    if (stem.length < 4 || share(`ال${stem}`) > share(stem) / 20) return false;
    return readingsOf(stem).some(({ stem: inner, stemClass, proclitics, pronoun, hasArticle }) => {
      if (stemClass !== 'noun' || inner.length < 3) return false;
      if (pronoun.startsWith('ه')) return share(inner) + share(`ال${inner}`) > share(stem);
      const hasPreposition = proclitics.length === 1 && (hasArticle || 'بل'.includes(proclitics[0]));
      return pronoun === '' && hasPreposition && share(`ال${inner}`) > share(stem) / 10;
    });
  };
  return (stem) => known.get(stem) ?? known.set(stem, test(stem)).get(stem) ?? false;
}
