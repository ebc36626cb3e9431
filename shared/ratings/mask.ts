import type { Example, SheetLanguage } from './study';

// Wider than the tokeniser's handles and links, because missing one here gives a person away.
const HANDLE_OR_LINK = new RegExp(
  [
    String.raw`(?:https?:\/\/|www\.)[^\s<>"“”]+`,
    String.raw`\b(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}\/[^\s<>"“”]+`,
    String.raw`(?:[\w.+-]{1,64}(?=@[\w-]{1,63}\.[a-z])|(?<![a-z]))@[\p{L}\p{M}\p{N}_]+(?:[.@-][\p{L}\p{M}\p{N}_]+)*`,
  ]
    .map((pattern) => `(${pattern})`)
    .join('|'),
  'giu',
);

const STAND_INS: Record<SheetLanguage, { link: string; handle: string }> = {
  en: { link: '[link]', handle: '@user' },
  ar: { link: '[رابط]', handle: '@مستخدم' },
};

type Span = [start: number, end: number];

/** The text without its handles, mail addresses and links. `move` gives a span's new place, unless it was masked. */
export function mask(text: string, language: SheetLanguage) {
  const edits: { start: number; end: number; growth: number }[] = [];
  const masked = text.replace(HANDLE_OR_LINK, (found, _link, _bareLink, handle: string | undefined, start: number) => {
    const standIn = STAND_INS[language][handle ? 'handle' : 'link'];
    edits.push({ start, end: start + found.length, growth: standIn.length - found.length });
    return standIn;
  });

  function move([start, end]: Span): Span | undefined {
    if (edits.some((edit) => edit.start < end && start < edit.end)) return undefined;
    const shift = edits.reduce((sum, edit) => sum + (edit.end <= start ? edit.growth : 0), 0);
    return [start + shift, end + shift];
  }
  return { text: masked, move };
}

/** There is no example left if the term was part of a handle or a link. */
export function maskExample({ before, match, after }: Example, language: SheetLanguage): Example | undefined {
  const { text, move } = mask(before + match + after, language);
  const span = move([before.length, before.length + match.length]);
  return span && { before: text.slice(0, span[0]), match, after: text.slice(span[1]) };
}
