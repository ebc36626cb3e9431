import { bisectLeft } from 'd3-array';
import { fold } from '../text/fold';
import type { Corpus } from './corpus';

/** One star that ends a word. Several, or one between letters, mask letters instead: "d***", "d*mn". */
const WILDCARD = /(?<=[\p{L}\p{M}\p{N}])\*(?=\s|$)/u;

export const isWildcard = (term: string): boolean => term.includes('*') && WILDCARD.test(term);

/** A term cut at its wildcards: every part but the last ends in a prefix. */
export const splitAtWildcards = (term: string): string[] => term.split(WILDCARD);

interface Spellings {
  /** Ascending. */
  texts: string[];
  forms: Map<string, number[]>;
}

const sorted = new WeakMap<Corpus, Spellings>();

/** The forms that begin with a prefix, as written or without their inflection (such as an Arabic article). */
export function formsWithPrefix(corpus: Corpus, prefix: string): Set<number> {
  const spellings = sorted.get(corpus) ?? sortSpellings(corpus);
  sorted.set(corpus, spellings);
  const { texts, forms } = spellings;
  const start = fold(prefix);
  const fitting = texts.slice(bisectLeft(texts, start), bisectLeft(texts, `${start}\uffff`));
  return new Set(fitting.flatMap((text) => forms.get(text) ?? []));
}

function sortSpellings(corpus: Corpus): Spellings {
  const forms = new Map<string, number[]>();
  corpus.forms.texts.forEach((written, form) => {
    for (const text of new Set([fold(written), corpus.words.keys[corpus.forms.words[form]]])) {
      if (!forms.get(text)?.push(form)) forms.set(text, [form]);
    }
  });
  return { texts: [...forms.keys()].sort(), forms };
}
