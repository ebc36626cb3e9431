/** Section 3.1 of the paper. */
import { languageOfWord, type Corpus } from '../../corpus/corpus';
import { capitalShares } from '../../terms/capitals';
import { Boundary } from '../../text/boundaries';
import { Tag } from '../../text/tags';
import { Kind } from '../../text/tokenize';
import type { SpanFinder } from '../phrases';

const MAX_WORDS = 4;
const NAME_SHARE = 0.9;
const ACRONYM = /\p{Lu}.*\p{Lu}/u;

/** Adjectives and then nouns (equation 1), without the determiner. */
export function nounPhraseFinder(corpus: Corpus): SpanFinder {
  const { documents, tokens, words } = corpus;
  const capitals = capitalShares(corpus);
  const isName = (word: number) =>
    capitals[word] >= NAME_SHARE &&
    languageOfWord(corpus, word).capitalisesNames &&
    !ACRONYM.test(words.displays[word]);

  /** A compound is a noun if it ends in one and else an adjective: "data-set", "web-based". Untagged words are nouns. */
  function partOf(first: number, end: number): Tag {
    for (let token = first; token < end; token++) {
      if (!words.isContent[tokens.words[token]] || words.kinds[tokens.words[token]] !== Kind.word) return Tag.other;
    }
    const tag = tokens.tags[end - 1];
    if (tag === Tag.noun || tag === Tag.unknown) return Tag.noun;
    return tag === Tag.adjective || end - first > 1 ? Tag.adjective : Tag.other;
  }

  return (_, document, add) => {
    const last = documents.starts[document + 1];
    let first = documents.starts[document];
    let count = 0;
    let hasNoun = false;
    function close(end: number) {
      if (hasNoun && count <= MAX_WORDS && !tokens.words.subarray(first, end).every(isName)) add(first, end - first);
      [first, count, hasNoun] = [end, 0, false];
    }
    for (let token = first, end = token + 1; token < last; token = end++) {
      while (end < last && tokens.boundaries[end] === Boundary.hyphen) end++;
      const part = partOf(token, end);
      if (tokens.boundaries[token] > Boundary.space || part === Tag.other || (hasNoun && part !== Tag.noun))
        close(token);
      if (part === Tag.other) first = end;
      else [count, hasNoun] = [count + 1, part === Tag.noun];
    }
    close(last);
  };
}
