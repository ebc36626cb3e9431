import { openWordTable } from '../arrays/word-table';
import { languageOfWord } from '../corpus/corpus';
import { deriveCached, type Context } from '../corpus/derive';
import { readJson, RESOURCES } from '../resources';
import { fold } from '../text/fold';
import { generalSpace } from './spaces';
import { dotWords, hasVector } from './word-vectors';

/** A line through a space of vectors from unpleasant to pleasant. It holds no words. */
export interface ValenceAxis {
  direction: number[];
  offset: number;
}

/** The bundled tables hold valences as whole numbers of these steps to a unit. */
export const VALENCE_STEPS = 4;

/**
 * How pleasant each word is, from about -3 to 3, by the bundled resources; NaN for a word that they lack. Opposites
 * occur in the same contexts and so lie close together, but they part along this line.
 */
export function valences(context: Context): Promise<Float64Array> {
  return deriveCached(context, ['valence'], async (own) => {
    const { host, corpus } = own;
    const space = await generalSpace(own);
    const { direction, offset } = await readJson<ValenceAxis>(host, RESOURCES.englishValence);
    const found = dotWords(space, Float32Array.from(direction.slice(0, space.table.dimensions))).map((value, word) =>
      hasVector(space, word) ? value + offset : NaN,
    );
    const tabled = await readJson<string[]>(host, RESOURCES.valenceLanguages);
    for (const language of corpus.allRules.filter(({ code }) => tabled.includes(code))) {
      (await listedValences(own, language.code)).forEach((valence, word) => {
        if (languageOfWord(corpus, word) === language) found[word] = valence;
      });
    }
    return found;
  });
}

/** The mean over a word's key and its forms in the corpus. */
async function listedValences({ host, corpus }: Context, code: string): Promise<Float64Array> {
  const { forms, words } = corpus;
  const table = openWordTable(await host.readResource(RESOURCES.wordValences(code)));
  const sums = new Float64Array(words.keys.length);
  const counts = new Float64Array(words.keys.length);
  function add(word: number, spelling: string, count: number): void {
    const steps = table.get(spelling);
    if (steps === undefined) return;
    // The table's numbers have no sign of their own.
    sums[word] += (count * (steps | 0)) / VALENCE_STEPS;
    counts[word] += count;
  }
  words.keys.forEach((key, word) => add(word, key, 1));
  forms.texts.forEach((text, form) => add(forms.words[form], fold(text), forms.counts[form]));
  return sums.map((sum, word) => sum / counts[word]);
}
