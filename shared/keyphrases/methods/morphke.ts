/**
 * MorphKE, as Helmy et al. 2018 sketch it: morphology and syntax choose a few well-formed candidates in one document.
 *
 * Chosen here: a candidate is up to three nouns and adjectives. In Arabic none has a pronoun, none but the first has a
 * conjunction or preposition, and once one has the article the rest do too, which admits the construct state
 * (سوق العمل) and agreeing adjectives (التعليم الجامعي). Its score is its count times its length, divided by 1 + the
 * share of the document before its first occurrence. No other document is looked at.
 */
import type { Corpus } from '../../corpus/corpus';
import { best, type KeyphraseMethod } from '../method';
import { isNominal, plainPhrases } from '../spans';

export const morphke: KeyphraseMethod = {
  id: 'morphke',
  label: 'MorphKE',
  description: 'Well-formed noun phrases that are frequent and early, from the document alone.',
  citation: 'Helmy et al. 2018',
  prepare:
    ({ corpus }) =>
    (document, limit) => {
      const start = corpus.documents.starts[document];
      const end = corpus.documents.starts[document + 1];
      const candidates = plainPhrases(
        corpus,
        document,
        3,
        (first, last) => isNominal(corpus, first, last) && isWellFormed(corpus, first, last),
      );
      const score = (count: number, length: number, first: number) =>
        (count * length) / (1 + (first - start) / (end - start));
      return best(
        candidates.map(({ places, length }) => ({ places, length, score: score(places.length, length, places[0]) })),
        limit,
      );
    },
};

function isWellFormed({ rules, forms, tokens }: Corpus, first: number, last: number): boolean {
  let isDefinite = false;
  for (let token = first; token <= last; token++) {
    const word = rules.segment?.(forms.texts[tokens.forms[token]]);
    if (!word) continue;
    if (word.pronoun || (token > first && word.proclitics.length > 0) || (isDefinite && !word.hasArticle)) return false;
    isDefinite = word.hasArticle;
  }
  return true;
}
