import { Interner } from '../../arrays/interner';
import { Boundary, boundaryBetween } from '../../text/boundaries';
import { isSlashedName, Tie, tieAcross } from '../../text/ties';
import { Kind, tokenize } from '../../text/tokenize';

/** The tokens of a few documents, with ids that hold among them. */
export interface ReadTokens {
  /** Tokens as written, and the `Kind` of each. */
  forms: string[];
  kinds: number[];
  /** Where each document's tokens start, and the total last. */
  documentStarts: Uint32Array;
  tokens: {
    forms: Uint32Array;
    /** Offsets into the document's text, in UTF-16 units. */
    starts: Uint32Array;
    /** The `Boundary` and the `Tie` before each token. */
    boundaries: Uint8Array;
    ties: Uint8Array;
  };
}

/** Links are never terms and nearly all differ, so they share one form, which no other token has. */
const LINK = '<link>';
/** A name that a number may touch: S&P500, C++17. */
const NAME_END = /^[A-Za-z].*[A-Za-z+#]$/;

export function readTokens(texts: readonly string[]): ReadTokens {
  const capacity = texts.reduce((sum, text) => sum + text.length, 0);
  const ids = new Uint32Array(capacity);
  const starts = new Uint32Array(capacity);
  const boundaries = new Uint8Array(capacity);
  const ties = new Uint8Array(capacity);
  const documentStarts = new Uint32Array(texts.length + 1);
  const forms = new Interner();
  const kinds: Kind[] = [];
  let count = 0;

  texts.forEach((text, document) => {
    let end = 0;
    let previous = '';
    tokenize(text, (token, start, kind) => {
      ids[count] = forms.id(kind === Kind.link ? LINK : token);
      kinds[ids[count]] ??= kind;
      starts[count] = start;
      boundaries[count] = end === 0 ? Boundary.paragraph : boundaryBetween(text, end, start);
      if (boundaries[count] === Boundary.hyphen) ties[count] = tieAcross(text[end], previous, token);
      else if (kind === Kind.number && start === end && NAME_END.test(previous)) ties[count] = Tie.name;
      else if (previous === '/' && start === end && count - 2 >= documentStarts[document]) {
        const before = forms.strings[ids[count - 2]];
        const touches = starts[count - 2] + before.length + 1 === start;
        if (touches && isSlashedName(before, token, kind)) ties.fill(Tie.name, count - 1, count + 1);
      }
      count++;
      end = start + token.length;
      previous = token;
    });
    documentStarts[document + 1] = count;
  });

  return {
    forms: forms.strings,
    kinds,
    documentStarts,
    tokens: {
      forms: ids.slice(0, count),
      starts: starts.slice(0, count),
      boundaries: boundaries.slice(0, count),
      ties: ties.slice(0, count),
    },
  };
}
