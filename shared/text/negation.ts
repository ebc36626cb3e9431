/** How a language negates what follows. Each pattern tests a whole folded word. */
export interface Negation {
  negator: RegExp;
  /** After a negator, these make an idiom that affirms: "not only", "can't wait". */
  affirming?: RegExp;
  /** A negation does not reach across these. */
  ending: RegExp;
}

const anyOf = (words: string, start = '') => new RegExp(`^${start}(?:${words.replaceAll(' ', '|')})$`, 'u');

const NEGATIONS: Partial<Record<string, Negation>> = {
  en: {
    negator: anyOf(
      "no not never neither nor none nothing nobody without hardly barely scarcely cannot .+n't " +
        '(?:do|does|did|is|are|was|were|has|have|had|ca|wo|ai|could|would|should)nt',
    ),
    affirming: anyOf('only just wait help stop doubt wonder believe matter more'),
    ending: anyOf('but however though although yet because and so if when while just'),
  },
  ar: {
    negator: anyOf('لا لم لن ما ليس ليست لست لسنا ليسوا غير دون بدون بلا عدم مش مو مب ماهو مفيش مافي', '[وف]?'),
    // "How beautiful" is spelled as a negation is, before an elative.
    affirming: anyOf('شاء زال يزال تزال شك بد فقط ا[^ل].{2}(?:ه|ها|هم|ك)?'),
    ending: anyOf('لكن لكنه لكنها بل بس الا لان اذا', 'و?'),
  },
  de: {
    negator: anyOf('nicht nichts nie niemals kein(?:e[mnrs]?)? ohne weder kaum'),
    affirming: anyOf('nur'),
    ending: anyOf('aber sondern doch und weil wenn'),
  },
  es: {
    negator: anyOf('no nunca jamás ni nada sin tampoco ningun[oa]? ningún'),
    affirming: anyOf('s[oó]lo duda'),
    ending: anyOf('pero sino y porque si'),
  },
  fr: {
    negator: anyOf('pas jamais rien ni sans aucune? guère'),
    affirming: anyOf('seulement doute'),
    ending: anyOf('mais et car si'),
  },
  nl: {
    negator: anyOf('niet niets nooit geen zonder noch nauwelijks'),
    affirming: anyOf('alleen'),
    ending: anyOf('maar en omdat als'),
  },
  pt: {
    negator: anyOf('não nunca jamais nem nada sem nenhuma?'),
    affirming: anyOf('só apenas dúvida'),
    ending: anyOf('mas porém e porque se'),
  },
};

/** Absent for a language whose negation Lexloom does not know. */
export const negationOf = (code: string): Negation | undefined => NEGATIONS[code];
