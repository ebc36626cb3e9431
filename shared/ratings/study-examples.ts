import { concordance, type Hit } from '../browse/concordance';
import { excerpt, type Excerpt } from '../browse/excerpt';
import type { TextContext } from '../corpus/derive';
import { textOf } from '../corpus/stored-documents';
import { unitOffset } from '../text/code-points';
import { contactDetailsIn } from './contact-details';

const EXAMPLES = 4;
/** Characters on either side of the match. */
const REACH = 160;
/** How far beyond an example a contact detail that touches it may start or end. */
const MARGIN = 2000;

/** The example sentences that a study keeps for a term. */
export async function studyExamples(context: TextContext, term: string): Promise<Excerpt[]> {
  const { corpus } = context;
  const { hits } = await concordance(context, {
    term,
    entries: [{ term, forms: 'all' }],
    limit: EXAMPLES,
    order: 'varied',
  });
  const texts = new Map<number, string>();
  return hits.flatMap((hit) => {
    const text = texts.get(hit.document) ?? textOf(corpus, hit.document);
    texts.set(hit.document, text);
    return exampleOf(hit, text) ?? [];
  });
}

/** One hit as a study keeps it. `text` is its document's. */
export const exampleOf = (hit: Hit, text: string): Excerpt | undefined =>
  withoutHalves(excerpt(hit, REACH), text, unitOffset(text, hit.start));

/**
 * Half of a handle or a phone number could not be masked later, so an example that starts or ends within one is cut
 * short of it. If that takes the match, which is at `at` in `text`, no example is left.
 */
function withoutHalves({ before, match, after }: Excerpt, text: string, at: number): Excerpt | undefined {
  const offset = Math.max(0, at - MARGIN);
  const around = text.slice(offset, at + match.length + MARGIN);
  const start = at - offset;
  const end = at - offset + match.length;
  const details = contactDetailsIn(around);
  const across = (cut: number) => details.find((detail) => detail.start < cut && cut < detail.end);
  const from = across(start - before.replace(/^…/, '').length)?.end;
  const to = across(end + after.replace(/…$/, '').length)?.start;
  if ((from ?? start) > start || (to ?? end) < end) return undefined;
  return {
    before: from === undefined ? before : `…${around.slice(from, start).trimStart()}`,
    match,
    after: to === undefined ? after : `${around.slice(end, to).trimEnd()}…`,
  };
}
