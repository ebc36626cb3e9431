import { countOf, type Corpus } from '../corpus/corpus';
import { deriveCached, type Context } from '../corpus/derive';
import { fold } from '../text/fold';

/** Digits and signs that are written for Latin letters, and Cyrillic and Greek letters that look like them. */
const LOOK_ALIKES: Partial<Record<string, string>> = Object.fromEntries(
  '0o 1i 3e 4a 5s 7t $s !i аa еe оo рp сc уy хx іi ѕs кk οo αa ιi νv κk'.split(' ').map((pair) => [pair[0], pair[1]]),
);
const DISGUISE = /(\p{L})\1\1|\p{sc=Latin}[$!*]|[a-z]\d+[a-z]|^\d[a-z]{4}|[a-z]{4}[013]$|[a-z][а-ѕα-ω]|[а-ѕα-ω][a-z]/u;
const STRETCH = /(\p{L})\1{2,}/gu;
const MIN_LENGTH = 3;

/** The words that disguise or stretch another word of the corpus ("stup1d", "stuuupid", "st*pid"), by that word. */
export function evasiveSpellings(context: Context): Promise<Map<number, number[]>> {
  return deriveCached(context, ['evasive-spellings'], ({ corpus }) => {
    const { displays, isContent } = corpus.words;
    const spellings = new Map<number, number[]>();
    const unmask = unmasker(corpus);
    displays.forEach((display, word) => {
      const plain = isContent[word] && DISGUISE.test(fold(display)) ? plainWord(corpus, word, unmask) : undefined;
      if (plain !== undefined) spellings.set(plain, [...(spellings.get(plain) ?? []), word]);
    });
    return spellings;
  });
}

/** The commonest word that a disguised one can stand for. */
function plainWord(corpus: Corpus, word: number, unmask: (masked: string) => number[]): number | undefined {
  const { displays } = corpus.words;
  const lettered = fold(displays[word]).replace(/./gu, (sign) => LOOK_ALIKES[sign] ?? sign);
  const latin = /[a-z]/.test(fold(displays[word])) ? lettered : fold(displays[word]);
  const readings = [latin, latin.replaceAll('i', 'l')].flatMap((reading) => [
    reading.replace(STRETCH, '$1'),
    reading.replace(STRETCH, '$1$1'),
    reading.replace(/(\p{L})\1+/gu, '$1'),
  ]);
  const meant = latin.includes('*')
    ? unmask(latin)
    : readings.flatMap((reading) =>
        reading.length < MIN_LENGTH ? [] : (corpus.wordOfKey.get(corpus.rules.key(reading)) ?? []),
      );
  return meant
    .filter((other) => countOf(corpus, other) >= countOf(corpus, word) && !DISGUISE.test(fold(displays[other])))
    .sort((a, b) => countOf(corpus, b) - countOf(corpus, a))
    .at(0);
}

/** Finds the words that fit a spelling in which each star hides one letter. */
function unmasker({ words }: Corpus): (masked: string) => number[] {
  let byOutline: Map<string, number[]> | undefined;
  const outline = (spelling: string) => `${spelling[0]}${spelling.length}`;
  return (masked) => {
    if (!byOutline) {
      byOutline = new Map();
      for (let word = 0; word < words.keys.length; word++) {
        const shape = outline(fold(words.displays[word]));
        if (!byOutline.get(shape)?.push(word)) byOutline.set(shape, [word]);
      }
    }
    const fits = (spelling: string) => masked.split('').every((sign, i) => sign === '*' || sign === spelling[i]);
    return (byOutline.get(outline(masked)) ?? []).filter((word) => fits(fold(words.displays[word])));
  };
}
