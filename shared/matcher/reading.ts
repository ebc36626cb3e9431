import { fold } from '../text/fold';
import { wordsOfHashtag } from '../text/hashtags';
import type { Language } from '../text/language';
import { Kind } from '../text/tokenize';

/** What a token of a text can be taken for. */
export interface Reading {
  text: string;
  kind: number;
  spelled: string;
  /** The words of which it is a form, likeliest first. */
  bases: string[];
  /** Made when it is asked for, as only entries with all forms need it. */
  key: () => string;
}

/** Only words inflect. */
export function readingOf(text: string, kind: number, language: Language): Reading {
  if (kind > Kind.hashtag) return { text, kind, spelled: fold(text), bases: [], key: () => '' };
  return { text, kind, spelled: language.spell(text), bases: language.bases(text), key: () => language.key(text) };
}

/** The words of a hashtag that has several, each with its offset in it. */
export function partsOf(text: string, kind: number): { text: string; start: number }[] {
  const words = kind === Kind.hashtag ? wordsOfHashtag(text) : [];
  let end = 0;
  return (words.length > 1 ? words : []).map((word) => {
    const start = text.indexOf(word, end);
    end = start + word.length;
    return { text: word, start };
  });
}
