import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { Boundary } from '../boundaries';
import { fold } from '../fold';
import { Tag } from '../tags';
import { Kind } from '../tokenize';

// One instance a thread: wink throws on the 21st.
const nlp = winkNLP(model, ['pos']);

const TAGS: Partial<Record<string, Tag>> = {
  NOUN: Tag.noun,
  PROPN: Tag.noun,
  ADJ: Tag.adjective,
  VERB: Tag.verb,
  ADV: Tag.adverb,
  DET: Tag.determiner,
  ADP: Tag.preposition,
};

/**
 * What wink reads in place of a token. It gets only short lower-case ASCII, which it splits the same way whatever
 * it has read before; capitals would also make it take every word of a heading for a name.
 */
function standIn(form: string, kind: number): string {
  if (kind === Kind.number) return '2';
  if (kind === Kind.handle) return 'john';
  if (kind > Kind.hashtag) return /^[.,:;!?()"]$/.test(form) ? form : ',';
  const plain = fold(form).normalize('NFD').replace(/\p{M}/gu, '');
  return /^[a-z]{1,24}(?:'(?:s|t|m|d|re|ve|ll))?$/.test(plain) ? plain : 'item';
}

interface Tokens {
  forms: Uint32Array;
  boundaries: Uint8Array;
}

/** The part of speech of each token, given the text and kind of each form. */
export function tagEnglish(tokens: Tokens, forms: readonly string[], kinds: Uint8Array): Uint8Array {
  const standIns = forms.map((form, i) => ` ${standIn(form, kinds[i])}`);
  let text = '';
  for (let i = 0; i < tokens.forms.length; i++) {
    // wink reads a line break as a piece, which keeps one sentence's tags from leaning on the last.
    if (i > 0 && tokens.boundaries[i] >= Boundary.sentence) text += '\n';
    text += standIns[tokens.forms[i]];
  }
  const pieces = nlp.readDoc(text).tokens();
  /* eslint-disable @typescript-eslint/unbound-method -- wink picks its readers by identity */
  const parts = pieces.out(nlp.its.pos);
  const spaces = pieces.out(nlp.its.precedingSpaces);
  /* eslint-enable @typescript-eslint/unbound-method */

  // wink splits contractions; a token takes the tag of its first piece, the one after a space.
  const tags = new Uint8Array(tokens.forms.length);
  for (let piece = 0, i = 0; piece < parts.length; piece++) {
    if (spaces[piece]) tags[i++] = TAGS[parts[piece]] ?? Tag.other;
  }
  return tags;
}
