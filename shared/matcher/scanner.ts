import { Boundary } from '../text/boundaries';
import type { Language } from '../text/language';
import { Kind } from '../text/tokenize';
import { lettersOf, type Letter } from './letters';
import { SPACE, type Branch, type Pattern, type Patterns } from './patterns';
import { partsOf, readingOf } from './reading';
import { keepsCapitals, SlotFinder, type Fit } from './slot-finder';
import { endOf, textAt, goesOn, touches, type Span, type Tokenised } from './tokenised';

/** A place where a pattern fits, whatever else fits there. */
export interface Candidate extends Span {
  pattern: Pattern;
  /** How far the text is from the pattern's spelling. */
  distance: number;
}

/** What is worked out once for a form. */
interface Known {
  fits: Fit[];
  /** What fits among the words of a hashtag, with offsets into it. */
  inner: Omit<Candidate, 'first' | 'last'>[];
  letters: Letter[];
}

const NOTHING: Known = { fits: [], inner: [], letters: [] };
/** Bounds the memory of a stream of any length. */
const REMEMBERED_FORMS = 500_000;
/** A part of a word is further from a spelling than any whole word. */
const INSIDE_DISTANCE = 100;

/** Finds where patterns fit. What it learns of a form serves all the texts that it is given. */
export class Scanner {
  readonly #languages = new Map<Language, { finder: SlotFinder; known: Map<string, Known> }>();

  constructor(readonly patterns: Patterns) {}

  finderFor(language: Language): SlotFinder {
    return this.#stateOf(language).finder;
  }

  #stateOf(language: Language) {
    let state = this.#languages.get(language);
    state ??= { finder: new SlotFinder(this.patterns.slots, language), known: new Map() };
    this.#languages.set(language, state);
    return state;
  }

  #know(text: string, kind: number, language: Language): Known {
    const { finder, known } = this.#stateOf(language);
    const earlier = known.get(text);
    if (earlier) return earlier;
    const { words, letters: inside } = this.patterns;
    const fits = words.next ? finder.fitsOf(readingOf(text, kind, language)) : [];
    const inner = words.next && kind === Kind.hashtag ? this.#withinHashtag(text, language) : [];
    const letters = inside.next && kind !== Kind.link && kind !== Kind.handle ? lettersOf(text) : [];
    const found = fits.length + inner.length + letters.length > 0 ? { fits, inner, letters } : NOTHING;
    if (known.size === REMEMBERED_FORMS) known.clear();
    // A slice of a document would keep the whole document in memory.
    known.set(structuredClone(text), found);
    return found;
  }

  /** The words of a hashtag are scanned as a text of their own. What takes them all takes its sign too. */
  #withinHashtag(hashtag: string, language: Language): Known['inner'] {
    const parts = partsOf(hashtag, Kind.hashtag);
    if (parts.length === 0) return [];
    const text = {
      forms: {
        texts: parts.map((part) => part.text),
        kinds: parts.map(() => Kind.word),
        languages: parts.map(() => 0),
      },
      tokens: {
        forms: Uint32Array.from(parts.keys()),
        starts: Uint32Array.from(parts, ({ start }) => start),
        boundaries: Uint8Array.from(parts, () => Boundary.hyphen),
      },
    };
    const found: Candidate[] = [];
    const scan = this.over(text, [language], found);
    for (const token of parts.keys()) scan(token);
    return found.map((each) =>
      each.first === 0 && each.last === parts.length - 1 ? { ...each, start: 0, end: hashtag.length } : each,
    );
  }

  /** A function that adds to `found` all that starts in a token. */
  over(text: Tokenised, languages: readonly Language[], found: Candidate[]): (token: number) => void {
    const { forms, tokens } = text;
    const { slots, words, letters: inside } = this.patterns;
    const known = new Array<Known | undefined>(forms.texts.length);
    const at = (token: number) => {
      const form = tokens.forms[token];
      return (known[form] ??= this.#know(forms.texts[form], forms.kinds[form], languages[forms.languages[form]]));
    };

    function walkWords(branch: Branch<number>, first: number, last: number, distance: number) {
      for (const fit of at(last).fits) {
        const next = branch.next?.get(fit.slot);
        if (!next) continue;
        const { gap } = slots[fit.slot];
        if (gap === 'none' ? !touches(text, last) : gap === 'hyphen' && tokens.boundaries[last] !== Boundary.hyphen)
          continue;
        const total = distance + fit.distance;
        for (const pattern of next.patterns)
          found.push({ first, last, start: tokens.starts[first], end: endOf(text, last), pattern, distance: total });
        if (next.next && goesOn(text, last + 1)) walkWords(next, first, last + 1, total);
      }
    }

    function walkLetters(first: number, from: number) {
      const start = tokens.starts[first] + at(first).letters[from].start;
      let branch: Branch<string> | undefined = inside;
      for (let last = first, i = from; branch && i < at(last).letters.length;) {
        const { folded, end } = at(last).letters[i++];
        for (let unit = 0; unit < folded.length; unit++) branch = branch?.next?.get(folded[unit]);
        for (const pattern of branch?.patterns ?? []) {
          const span = { first, last, start, end: tokens.starts[last] + end };
          const slot = { text: pattern.cased ?? '', starBefore: false, starAfter: true };
          if (!pattern.cased || keepsCapitals(slot, textAt(text, span)))
            found.push({
              ...span,
              pattern,
              distance: INSIDE_DISTANCE + Number(textAt(text, span) !== pattern.spelling),
            });
        }
        if (i < at(last).letters.length || !goesOn(text, last + 1)) continue;
        i = 0;
        if (!touches(text, ++last)) branch = branch?.next?.get(SPACE);
      }
    }

    return (token) => {
      const own = at(token);
      if (own === NOTHING) return;
      walkWords(words, token, token, 0);
      const offset = tokens.starts[token];
      for (const { start, end, pattern, distance } of own.inner)
        found.push({ first: token, last: token, start: offset + start, end: offset + end, pattern, distance });
      for (let i = 0; i < own.letters.length; i++)
        if (inside.next?.has(own.letters[i].folded[0])) walkLetters(token, i);
    };
  }
}
