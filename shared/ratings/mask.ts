import type { Excerpt } from '../browse/excerpt';
import { contactDetailsIn, type ContactDetail } from './contact-details';
import type { SheetLanguage } from './sheet';

const STAND_INS: Record<SheetLanguage, Record<ContactDetail['kind'], string>> = {
  en: { link: '[link]', handle: '@user', phone: '[number]' },
  ar: { link: '[رابط]', handle: '@مستخدم', phone: '[رقم]' },
};

type Span = [start: number, end: number];

/** The text without its contact details. `move` gives a span's new place, unless it was masked. */
export function mask(text: string, language: SheetLanguage) {
  const edits = contactDetailsIn(text).map((detail) => ({ ...detail, standIn: STAND_INS[language][detail.kind] }));
  const pieces = edits.map(({ start, standIn }, i) => text.slice(i > 0 ? edits[i - 1].end : 0, start) + standIn);

  function move([start, end]: Span): Span | undefined {
    if (edits.some((edit) => edit.start < end && start < edit.end)) return undefined;
    const earlier = edits.filter((edit) => edit.end <= start);
    const shift = earlier.reduce((sum, edit) => sum + edit.standIn.length - (edit.end - edit.start), 0);
    return [start + shift, end + shift];
  }
  return { text: pieces.join('') + text.slice(edits.at(-1)?.end ?? 0), move };
}

/** Digits at an ellipsis may be what a cut left of a phone number, and too few to be known for one. */
const CUT_AT_START = /(?<=^…)[\p{Nd}()\s.-]*\p{Nd}\s+/u;
const CUT_AT_END = /\s[+(\p{Nd}][\p{Nd}()\s.-]{0,30}(?=…$)/u;

/** There is no example left if the term was part of a contact detail. */
export function maskExample({ before, match, after }: Excerpt, language: SheetLanguage): Excerpt | undefined {
  const { text, move } = mask(before + match + after, language);
  const span = move([before.length, before.length + match.length]);
  if (!span) return undefined;
  return {
    before: text.slice(0, span[0]).replace(CUT_AT_START, ''),
    match,
    after: text.slice(span[1]).replace(CUT_AT_END, ''),
  };
}
