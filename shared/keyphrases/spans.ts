import { cutsName } from '../corpus/names';
import type { Corpus } from '../corpus/corpus';
import { Tag } from '../text/tags';
import { contentSpans, phrasesOf, type Phrase } from './phrases';

/** A document's runs of at most `maxLength` content words for which `fits` holds. */
export function plainPhrases(
  corpus: Corpus,
  document: number,
  maxLength: number,
  fits: (first: number, last: number) => boolean = () => true,
): Phrase[] {
  const { tokens, words } = corpus;
  return phrasesOf(corpus, document, (_corpus, _document, add) => {
    contentSpans(corpus, document, (first, length) => {
      if (length > maxLength) return;
      for (let token = first; token < first + length; token++)
        if (!words.isContent[tokens.words[token]] && !cutsName(corpus, token, 1)) return;
      if (fits(first, first + length - 1)) add(first, length);
    });
  });
}

const isNoun = (tag: number) => tag === Tag.noun || tag === Tag.unknown;

/** Whether tokens are adjectives and nouns, ending in a noun. Without a tagger, any content words are. */
export function isNominal({ tokens: { tags } }: Corpus, first: number, last: number): boolean {
  for (let token = first; token < last; token++)
    if (!isNoun(tags[token]) && tags[token] !== Tag.adjective) return false;
  return isNoun(tags[last]);
}
