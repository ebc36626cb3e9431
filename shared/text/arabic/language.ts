import type { Host } from '../../host';
import { fold } from '../fold';
import type { Language } from '../language';
import type { Segmentation } from '../segmentation';
import { Tag } from '../tags';
import { loadSegmenter } from './segmenter';
import { ARABIC_STOP_WORDS } from './stop-words';

/** Each form is asked about several times in a row, and again when phrases are sought. */
const REMEMBERED_FORMS = 300_000;

/** A word's key is its stem: والسيارة, سيارته and سيارة are one term. Adjectives are tagged as nouns. */
export async function loadArabic(host: Pick<Host, 'readResource'>): Promise<Language> {
  const analyse = await loadSegmenter(host);
  const remembered = new Map<string, Segmentation | undefined>();
  const segment = (token: string) => {
    if (remembered.size === REMEMBERED_FORMS) remembered.clear();
    if (!remembered.has(token)) remembered.set(token, analyse(token.replace(/^#/, '')));
    return remembered.get(token);
  };
  const isStopWord = (token: string) => ARABIC_STOP_WORDS.has(fold(token)) || segment(token)?.stemClass === 'particle';
  return {
    code: 'ar',
    segment,
    isStopWord,
    key(token) {
      if (isStopWord(token)) return fold(token);
      const stem = fold(segment(token)?.stem ?? token);
      // الأم (the mother) must not vanish into the stop word أم (or).
      return ARABIC_STOP_WORDS.has(stem) ? `ال${stem}` : stem;
    },
    tagOf(token) {
      const analysis = isStopWord(token) ? undefined : segment(token);
      return analysis ? (analysis.verb > 0.5 ? Tag.verb : Tag.noun) : Tag.unknown;
    },
  };
}
