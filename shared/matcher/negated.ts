import { NumberMemo } from '../arrays/number-memo';
import { Boundary } from '../text/boundaries';
import { fold } from '../text/fold';
import type { Language } from '../text/language';
import { negationOf } from '../text/negation';
import { Kind } from '../text/tokenize';
import type { Tokenised } from './tokenised';

/** Whether a negator stands shortly before a token, in its clause. `opening` is its document's first token. */
export type NegationTest = (token: number, opening: number) => boolean;

/** A negator reaches this many words ahead: "not at all happy". */
const REACH = 3;
const Role = { plain: 1, negator: 2, affirming: 4, ending: 8 } as const;

/** Gives the test for any tokens of these forms, whose roles are worked out once. */
export function negationTest(forms: Tokenised['forms'], languages: readonly Language[]) {
  const roles = new NumberMemo((form) => {
    const word = fold(forms.texts[form]);
    const negation = negationOf(languages[forms.languages[form]].code);
    let bits: number = forms.kinds[form] === Kind.word ? Role.plain : Role.ending;
    for (const role of ['negator', 'affirming', 'ending'] as const)
      if (negation?.[role]?.test(word)) bits |= Role[role];
    return bits;
  });
  return (tokens: Tokenised['tokens']): NegationTest => {
    const roleAt = (token: number) => roles.of(tokens.forms[token]);
    return (token, opening) => {
      // A hashtag or an emoji comments on the whole post.
      if (forms.kinds[tokens.forms[token]] !== Kind.word) return false;
      for (
        let at = token - 1;
        at >= Math.max(opening, token - REACH) && tokens.boundaries[at + 1] < Boundary.sentence;
        at--
      ) {
        if (roleAt(at) & Role.negator) return !(roleAt(at + 1) & Role.affirming);
        // Directly before the word, "so" and its like only strengthen it.
        if (
          roleAt(at) & Role.ending &&
          !(at === token - 1 && roleAt(at) & Role.plain && at > opening && roleAt(at - 1) & Role.negator)
        )
          return false;
      }
      return false;
    };
  };
}
