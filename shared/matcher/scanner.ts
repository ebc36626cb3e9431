import { NumberMemo } from '../arrays/number-memo';
import { Boundary } from '../text/boundaries';
import type { Language } from '../text/language';
import { Kind } from '../text/tokenize';
import { lettersOf, type Letter } from './letters';
import { SPACE, type Branch, type Pattern, type Patterns } from './patterns';
import { partsOf, readingOf } from './reading';
import { keepsCapitals, type Fit } from './slot-finder';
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
/** A part of a word is further from a spelling than any whole word. */
const INSIDE_DISTANCE = 100;

/**
 * Finds where patterns fit among tokens of some forms, which may grow in number. `languages` are those that the forms
 * name. Each form is worked out once.
 */
export class Scanner {
  readonly #known = [NOTHING];
  /** By form, twice its place in `#known`, and 1 more if anything can start in it. */
  readonly #places = new NumberMemo((form) => this.#learn(form));

  constructor(
    private readonly patterns: Patterns,
    private readonly forms: Tokenised['forms'],
    private readonly languages: readonly Language[],
  ) {}

  #learn(form: number): number {
    const text = this.forms.texts[form];
    const kind = this.forms.kinds[form];
    const language = this.languages[this.forms.languages[form]];
    const { words, letters: inside, finderFor } = this.patterns;
    const fits = words.next ? finderFor(language).fitsOf(readingOf(text, kind, language)) : [];
    const inner = words.next && kind === Kind.hashtag ? this.#withinHashtag(text, language) : [];
    const letters = inside.next && kind !== Kind.link && kind !== Kind.handle ? lettersOf(text) : [];
    if (fits.length + inner.length + letters.length === 0) return 0;
    const opens = inner.length + letters.length > 0 || fits.some(({ slot }) => words.next?.has(slot));
    return 2 * (this.#known.push({ fits, inner, letters }) - 1) + Number(opens);
  }

  /** The words of a hashtag are scanned as a text of their own. What takes them all takes its sign too. */
  #withinHashtag(hashtag: string, language: Language): Known['inner'] {
    const parts = partsOf(hashtag, Kind.hashtag);
    if (parts.length === 0) return [];
    const forms = {
      texts: parts.map((part) => part.text),
      kinds: parts.map(() => Kind.word),
      languages: parts.map(() => 0),
    };
    const tokens = {
      forms: new Uint32Array(parts.map((_, i) => i)),
      starts: new Uint32Array(parts.map(({ start }) => start)),
      boundaries: new Uint8Array(parts.length).fill(Boundary.hyphen),
    };
    const found: Candidate[] = [];
    const { scan } = new Scanner(this.patterns, forms, [language]).over(tokens, found);
    for (const token of parts.keys()) scan(token);
    return found.map((each) =>
      each.first === 0 && each.last === parts.length - 1 ? { ...each, start: 0, end: hashtag.length } : each,
    );
  }

  /** `scan` adds to `found` all that starts in a token, which is nothing unless it `opens`. */
  over(tokens: Tokenised['tokens'], found: Candidate[]) {
    const { forms } = this;
    const text = { forms, tokens };
    const { slots, words, letters: inside } = this.patterns;
    const places = this.#places;
    const known = this.#known;
    const at = (token: number) => known[places.of(tokens.forms[token]) >> 1];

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

    function scan(token: number) {
      const own = at(token);
      walkWords(words, token, token, 0);
      for (const { start, end, pattern, distance } of own.inner) {
        const offset = tokens.starts[token];
        found.push({ first: token, last: token, start: offset + start, end: offset + end, pattern, distance });
      }
      for (let i = 0; i < own.letters.length; i++)
        if (inside.next?.has(own.letters[i].folded[0])) walkLetters(token, i);
    }
    return { scan, opens: (token: number) => (places.of(tokens.forms[token]) & 1) === 1 };
  }
}
