import { Interner } from '../../arrays/interner';
import { Boundary, boundaryBetween } from '../../text/boundaries';
import { Kind, tokenize } from '../../text/tokenize';

/** The tokens of a few documents, with ids that hold within the batch. */
export interface AnalysedBatch {
  /** Distinct tokens as written, and the `Kind` of each. */
  forms: string[];
  kinds: Uint8Array;
  /** Where each document's tokens start, and the total last. */
  documentStarts: Uint32Array;
  tokens: {
    forms: Uint32Array;
    /** Offsets into the document's text, in UTF-16 units. */
    starts: Uint32Array;
    /** The `Boundary` before each token. */
    boundaries: Uint8Array;
    tags: Uint8Array;
  };
}

export interface Batch {
  texts: string[];
  /** Tagging is most of the work, and only English has a tagger. */
  tagAsEnglish: boolean;
}

/** Links and handles are never terms and nearly all differ, so each kind shares one form, which no other token has. */
const SHARED_FORMS: Partial<Record<Kind, string>> = { [Kind.link]: '<link>', [Kind.handle]: '<handle>' };

export async function analyseBatch({ texts, tagAsEnglish }: Batch): Promise<AnalysedBatch> {
  const capacity = texts.reduce((sum, text) => sum + text.length, 0);
  const ids = new Uint32Array(capacity);
  const starts = new Uint32Array(capacity);
  const boundaries = new Uint8Array(capacity);
  const documentStarts = new Uint32Array(texts.length + 1);
  const forms = new Interner();
  const formKinds: Kind[] = [];
  let count = 0;

  texts.forEach((text, document) => {
    let end = 0;
    tokenize(text, (token, start, kind) => {
      ids[count] = forms.id(SHARED_FORMS[kind] ?? token);
      formKinds[ids[count]] ??= kind;
      starts[count] = start;
      boundaries[count++] = end === 0 ? Boundary.paragraph : boundaryBetween(text, end, start);
      end = start + token.length;
    });
    documentStarts[document + 1] = count;
  });

  const kinds = Uint8Array.from(formKinds);
  const tokens = { forms: ids.slice(0, count), starts: starts.slice(0, count), boundaries: boundaries.slice(0, count) };
  const tagger = tagAsEnglish ? await import('../../text/english/tagger') : undefined;
  const tags = tagger?.tagEnglish(tokens, forms.strings, kinds) ?? new Uint8Array(count);
  return { forms: forms.strings, kinds, documentStarts, tokens: { ...tokens, tags } };
}

export const batchAnalysis = { name: 'analyseBatch', run: analyseBatch };
