import { fold } from '../fold';
import type { Forms, Resources } from '../language';
import type { Segmentation } from '../segmentation';
import { Tag } from '../tags';
import { plainSpelling } from './clitics';
import { loadStems, segmenterOf } from './segmenter';
import { ARABIC_STOP_WORDS, DOTTED_LOOKALIKES } from './stop-words';

/** Each form is asked about several times in a row, and again when phrases are sought. */
const REMEMBERED_FORMS = 300_000;
/** A final alef is a case ending if the noun without it is this many times commoner. Else it is a name's, as in سوريا. */
const COMMONER_WITHOUT_ALEF = 3;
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

  /** The noun of which a reading would be the indefinite accusative: قلم for قلما, شيء for شيئا. */
  function withoutAlef({ stem, hasArticle, pronoun }: Segmentation): string | undefined {
    return hasArticle || pronoun || !/..[^ا]ا$/.test(stem) ? undefined : stem.slice(0, -1).replace(/ئ$/, 'ء');
  }

  function stemOf(reading: Segmentation): string {
    const noun = withoutAlef(reading);
    if (noun === undefined) return reading.stem;
    const own = weightOf(reading.stem, 'noun') + weightOf(reading.stem, 'name') + weightOf(reading.stem, 'verb');
    return weightOf(noun, 'noun') > COMMONER_WITHOUT_ALEF * own ? noun : reading.stem;
  }

  function key(token: string): string {
    if (isStopWord(token)) return spell(token);
    const reading = segment(token);
    const stem = fold(reading ? stemOf(reading) : token);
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
      if (isStopWord(token) === isStopWord(stem)) found.push(stem, stemOf(reading));
    }
    if (MARKED_ACCUSATIVE.test(token))
      found.push(plainSpelling(token).slice(0, -1), (reading && withoutAlef(reading)) ?? token);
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
