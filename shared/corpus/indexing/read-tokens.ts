import { SpanInterner } from '../../arrays/span-interner';
import { Boundary, boundaryBetween } from '../../text/boundaries';
import { isSlashedName, Tie, tieAcross } from '../../text/ties';
import { Kind, locateTokens } from '../../text/tokenize';

/** Links are never terms and nearly all differ, so they share one spelling, which no other token has. */
const LINK = '<link>';
/** A name that a number may touch: S&P500, C++17. */
const NAME_END = /^[A-Za-z].*[A-Za-z+#]$/;

/** The tokens that have been met, as written, and the `Kind` of each. */
export class Spellings {
  readonly #interner = new SpanInterner();
  readonly texts = this.#interner.strings;
  readonly kinds: Kind[] = [];

  id(text: string, start: number, end: number, kind: Kind): number {
    const id = kind === Kind.link ? this.#interner.id(LINK, 0, LINK.length) : this.#interner.id(text, start, end);
    if (id === this.kinds.length) this.kinds.push(kind);
    return id;
  }
}

/** The tokens of a few documents. */
export interface ReadTokens {
  /** Where each document's tokens start, and the total last. */
  documentStarts: Uint32Array;
  spellings: Uint32Array;
  /** Offsets into the document's text, in UTF-16 units. */
  starts: Uint32Array;
  /** The `Boundary` and the `Tie` before each token. */
  boundaries: Uint8Array;
  ties: Uint8Array;
}

export function readTokens(texts: readonly string[], spellings: Spellings): ReadTokens {
  const capacity = texts.reduce((sum, text) => sum + text.length, 0);
  const ids = new Uint32Array(capacity);
  const starts = new Uint32Array(capacity);
  const boundaries = new Uint8Array(capacity);
  const ties = new Uint8Array(capacity);
  const documentStarts = new Uint32Array(texts.length + 1);
  const spellingOf = (token: number) => spellings.texts[ids[token]];
  let text = '';
  let first = 0;
  let count = 0;
  let previousEnd = 0;

  function tieTouching(token: number, kind: Kind): void {
    if (kind === Kind.number && NAME_END.test(spellingOf(token - 1))) ties[token] = Tie.name;
    else if (text[previousEnd - 1] === '/' && token - 2 >= first) {
      const touches = starts[token - 2] + spellingOf(token - 2).length + 1 === starts[token];
      if (touches && isSlashedName(spellingOf(token - 2), spellingOf(token), kind))
        ties.fill(Tie.name, token - 1, token + 1);
    }
  }

  function visit(start: number, end: number, kind: Kind): void {
    const token = count++;
    const boundary = token === first ? Boundary.paragraph : boundaryBetween(text, previousEnd, start);
    ids[token] = spellings.id(text, start, end, kind);
    starts[token] = start;
    boundaries[token] = boundary;
    if (boundary === Boundary.hyphen)
      ties[token] = tieAcross(text[previousEnd], spellingOf(token - 1), spellingOf(token));
    else if (start === previousEnd && token > first) tieTouching(token, kind);
    previousEnd = end;
  }

  for (let document = 0; document < texts.length; document++) {
    text = texts[document];
    locateTokens(text, visit);
    documentStarts[document + 1] = first = count;
  }
  return {
    documentStarts,
    spellings: ids.slice(0, count),
    starts: starts.slice(0, count),
    boundaries: boundaries.slice(0, count),
    ties: ties.slice(0, count),
  };
}
