import { sum } from 'd3-array';
import { fold } from '../fold';
import type { Forms, Resources } from '../language';
import { STEM_CLASSES, type Segmentation } from '../segmentation';
import { Tag } from '../tags';
import { plainSpelling } from './clitics';
import { loadStems, segmenterOf } from './segmenter';
import { ARABIC_STOP_WORDS, DOTTED_LOOKALIKES } from './stop-words';

/** Each form is asked about several times in a row, and again when phrases are sought. */
const REMEMBERED_FORMS = 300_000;
/**
 * How common the noun without a final alef must be beside the word, for the alef to be a case ending. Many names end so,
 * as ناسا does, and most words in يا, as سوريا does.
 */
const WITHOUT_ALEF = { possible: 0.3, likely: 3 };
const MARKED_ACCUSATIVE = /\u064b\u0651?ا$|ا\u064b$/;

/** ي is typed for ى so often that they are one letter, except where it makes another word of a preposition: علي, على. */
function spell(token: string): string {
  const word = fold(token);
  return DOTTED_LOOKALIKES.has(word) && plainSpelling(token).endsWith('ي') ? `${word}ّ` : word;
}

/** A word's key is its stem: والسيارة, سيارته and سيارة are one term. Adjectives are tagged as nouns. */
export async function loadArabicForms(host: Resources): Promise<Forms> {
  const weightOf = await loadStems(host);
  const analyse = segmenterOf(weightOf);
  const remembered = new Map<string, Segmentation | undefined>();
  const segment = (token: string) => {
    if (remembered.size === REMEMBERED_FORMS) remembered.clear();
    if (!remembered.has(token)) remembered.set(token, analyse(token.replace(/^#/, '')));
    return remembered.get(token);
  };
  const isStopWord = (token: string) => ARABIC_STOP_WORDS.has(fold(token)) || segment(token)?.stemClass === 'particle';

  /** The reading of a token as an indefinite accusative: قلم for وقلما, شيء for شيئا. */
  function withoutAlef(token: string): Segmentation | undefined {
    const word = plainSpelling(token);
    const reading = /..[^ا]ا$/.test(word) ? segment(word.slice(0, -1).replace(/ئ$/, 'ء')) : undefined;
    return reading?.hasArticle || reading?.pronoun || reading?.stemClass === 'particle' ? undefined : reading;
  }

  function stemOf(token: string, reading: Segmentation, odds = WITHOUT_ALEF.likely): string {
    const noun = reading.hasArticle || reading.pronoun ? undefined : withoutAlef(token);
    if (!noun) return reading.stem;
    const own = reading.chance * (1 + sum(STEM_CLASSES, (stemClass) => weightOf(reading.stem, stemClass)));
    const needed = noun.stem.endsWith('ي') ? WITHOUT_ALEF.likely : odds;
    return noun.chance * weightOf(noun.stem, 'noun') > needed * own ? noun.stem : reading.stem;
  }

  function key(token: string): string {
    if (isStopWord(token)) return spell(token);
    const reading = segment(token);
    const stem = fold(reading ? stemOf(token, reading) : token);
    // الأم (the mother) must not vanish into the stop word أم (or).
    return ARABIC_STOP_WORDS.has(stem) ? `ال${stem}` : stem;
  }

  function bases(token: string): string[] {
    const found = [token];
    const reading = segment(token);
    if (reading) {
      const { stem, hasArticle, pronoun, proclitics } = reading;
      // With the article or a pronoun it is still a form of the term that has them.
      if (hasArticle) found.push(`ال${stem}`);
      else if (pronoun) found.push(plainSpelling(token).slice(proclitics.join('').length));
      if (isStopWord(token) === isStopWord(stem)) found.push(stem, stemOf(token, reading, WITHOUT_ALEF.possible));
    }
    if (MARKED_ACCUSATIVE.test(token)) found.push(plainSpelling(token).slice(0, -1), withoutAlef(token)?.stem ?? token);
    return [...new Set(found.map(spell))];
  }

  return {
    spell,
    key,
    bases,
    asBase: spell,
    isInflected: (token) => bases(token).length > 1,
    isStopWord,
    segment,
    tagOf(token) {
      const analysis = isStopWord(token) ? undefined : segment(token);
      return analysis ? (analysis.verb > 0.5 ? Tag.verb : Tag.noun) : Tag.unknown;
    },
  };
}
