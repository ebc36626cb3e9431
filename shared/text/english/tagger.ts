import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { Boundary } from '../boundaries';
import type { Tagger } from '../language';
import { Tag } from '../tags';
import { standIn } from './stand-in';

interface Core {
  features: { lexeme: { hash: Partial<Record<string, number>>; intrinsicSize: number } };
}
const core = (model.core as () => Core)();
const { hash: lexemes, intrinsicSize: builtInLexemes } = core.features.lexeme;

// One instance a thread: wink throws on the 21st.
const nlp = winkNLP({ ...model, core: () => core }, ['pos']);

/**
 * wink remembers every word that it has not seen, slowly and for ever, yet tags it by its last four letters and a few
 * prefixes alone. So all unknown words that agree in those are given to it as one.
 */
function shortened(word: string): string {
  if (word.length < 7 || word.includes("'") || (lexemes[word] ?? Infinity) < builtInLexemes) return word;
  return `${/^(?:anti|post|non|cross)/.exec(word)?.[0] ?? ''}zq${word.slice(-4)}`;
}

const TAGS: Partial<Record<string, Tag>> = {
  NOUN: Tag.noun,
  PROPN: Tag.noun,
  ADJ: Tag.adjective,
  VERB: Tag.verb,
  ADV: Tag.adverb,
  DET: Tag.determiner,
  ADP: Tag.preposition,
};

/** wink takes much memory, so it gets the text in parts, which end with a sentence if they can. */
const PART_TOKENS = 4000;

export const tagEnglish: Tagger = (tokens, forms, kinds) => {
  const standIns = forms.map((form, i) => ` ${shortened(standIn(form, kinds[i]))}`);
  const tags = new Uint8Array(tokens.forms.length);
  for (let first = 0, end = 0; first < tags.length; first = end) {
    let text = '';
    for (; end < tags.length; end++) {
      const opensSentence = end > first && tokens.boundaries[end] >= Boundary.sentence;
      if (end - first >= (opensSentence ? PART_TOKENS : 2 * PART_TOKENS)) break;
      // wink reads a line break as a piece, which keeps one sentence's tags from leaning on the last.
      if (opensSentence) text += '\n';
      text += standIns[tokens.forms[end]];
    }
    tagText(text, tags.subarray(first, end));
  }
  return tags;
};

function tagText(text: string, tags: Uint8Array): void {
  const pieces = nlp.readDoc(text).tokens();
  /* eslint-disable @typescript-eslint/unbound-method -- wink picks its readers by identity */
  const parts = pieces.out(nlp.its.pos);
  const spaces = pieces.out(nlp.its.precedingSpaces);
  /* eslint-enable @typescript-eslint/unbound-method */

  // wink splits contractions; a token takes the tag of its first piece, the one after a space.
  for (let piece = 0, i = 0; piece < parts.length; piece++) {
    if (spaces[piece]) tags[i++] = TAGS[parts[piece]] ?? Tag.other;
  }
}
