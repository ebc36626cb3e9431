import { languageOfForm, type Corpus } from '../../corpus/corpus';
import { derive, type Context } from '../../corpus/derive';
import { capitalShares } from '../../terms/capitals';
import { contrastCounts, meanShares } from '../../terms/contrast';
import { gloveSpace } from '../../vectors/spaces';
import type { WordSpace } from '../../vectors/word-vectors';
import { documentFrequencies, type DocumentFrequencies } from '../document-frequencies';

/** Traits of a form, as bits. The last four are Arabic's. */
export const FormIs = {
  capitalised: 1,
  acronym: 2,
  bracket: 4,
  definite: 8,
  afterConjunction: 16,
  afterPreposition: 32,
  possessed: 64,
} as const;

/** Models have room for this many of a language's `endings`. */
export const ENDINGS = 3;

/** What the default method knows of a corpus's words, whichever document they are in. */
export interface Collection {
  corpus: Corpus;
  frequencies: DocumentFrequencies;
  /** By word: -log of its probability in the language at large, and its share of capitals. */
  rarities: Float64Array;
  capitals: Float32Array;
  space: WordSpace;
  /** By form: its `FormIs` bits, and the chances that an Arabic one is a verb or a name. */
  traits: Uint8Array;
  /** By form: which of its language's `endings` it has, from 1. */
  endings: Uint8Array;
  verbs: Float32Array;
  names: Float32Array;
}

export function collectionOf(context: Context): Promise<Collection> {
  return derive(context, ['keyphrase-collection'], async (own) => {
    const { corpus } = own;
    const [general, space] = await Promise.all([contrastCounts(own, []), gloveSpace(own)]);
    const analyses = corpus.forms.texts.map((text) => corpus.rules.segment?.(text));
    const traits = Uint8Array.from(corpus.forms.texts, (text, form) => {
      const { hasArticle, pronoun, proclitics = [] } = analyses[form] ?? {};
      return (
        (/^\p{Lu}/u.test(text) ? FormIs.capitalised : 0) |
        (/\p{Lu}.*\p{Lu}/u.test(text) ? FormIs.acronym : 0) |
        (text === '(' || text === ')' ? FormIs.bracket : 0) |
        (hasArticle ? FormIs.definite : 0) |
        (proclitics.some((clitic) => 'وف'.includes(clitic)) ? FormIs.afterConjunction : 0) |
        (proclitics.some((clitic) => 'بكل'.includes(clitic)) ? FormIs.afterPreposition : 0) |
        (pronoun ? FormIs.possessed : 0)
      );
    });
    return {
      corpus,
      frequencies: await documentFrequencies(own),
      rarities: meanShares(general).map((share) => -Math.log(share)),
      capitals: capitalShares(corpus),
      space,
      traits,
      endings: Uint8Array.from(
        corpus.forms.texts,
        (text, form) => (languageOfForm(corpus, form).endings ?? []).findIndex((ending) => ending.test(text)) + 1,
      ),
      verbs: Float32Array.from(analyses, (analysis) => analysis?.verb ?? 0),
      names: Float32Array.from(analyses, (analysis) => analysis?.name ?? 0),
    };
  });
}
