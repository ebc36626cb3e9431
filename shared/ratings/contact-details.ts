/** Finds what leads to a person. It is wider than the tokeniser's handles and links, because a miss gives one away. */
import topLevelDomains from 'tlds' with { type: 'json' };
import { phoneNumbersIn } from './phone-numbers';

export interface ContactDetail {
  kind: 'link' | 'handle' | 'phone';
  start: number;
  end: number;
}

const VARIANT = /(?![ -~])[\p{Nd}\p{Pd}\p{Zs}\uff01-\uff5e﹫٫٬]/gu;
const isDigit = (code: number) => /\p{Nd}/u.test(String.fromCodePoint(code));

function inAscii(character: string): string {
  if (character === '٫') return '.';
  if (character === '٬') return ',';
  if (/\p{Pd}/u.test(character)) return '-';
  const code = character.charCodeAt(0);
  if (!isDigit(code)) return character.normalize('NFKC');
  // Unicode keeps the digits of every script in a row, from 0 to 9.
  let zero = code;
  while (isDigit(zero - 1)) zero--;
  return String((code - zero) % 10);
}

/** The text with the digits, dashes, spaces and full-width signs of any script as in ASCII, each in its old place. */
const plain = (text: string) => text.replace(VARIANT, (found) => inAscii(found).padEnd(found.length, '0'));

/** Markdown escapes an underscore, and right-to-left text puts invisible marks around a name. */
const NAME_PART = String.raw`(?:[\p{L}\p{M}\p{N}_]|\\_)+`;
const NAME = String.raw`\p{Cf}*${NAME_PART}(?:[.@-]${NAME_PART})*`;
const REST_OF_LINK = String.raw`[^\s<>"“”]+`;
const HOST = String.raw`(?<![a-z\d_-])(?:[a-z\d_-]{1,63}\.){1,8}`;
const MAILBOX = String.raw`[\p{sc=Latin}\d_][\p{sc=Latin}\d_.+'-]{0,63}(?=@[\p{L}\d_-]{1,63}\.\p{L})`;

const HANDLE_OR_LINK = new RegExp(
  [
    String.raw`(?:https?:\/\/|www\.)${REST_OF_LINK}|${HOST}[a-z]{2,24}\/${REST_OF_LINK}`,
    String.raw`(?<handle>(?:${MAILBOX})?@${NAME}|(?<![a-z\d])\/?u\/(?:[\w-]|\\_){3,})`,
  ].join('|'),
  'giu',
);

/** An @ for a letter (bl@de), or before a small number (P@10). */
const NO_HANDLE = /(?<=(?<!\p{L})[a-z]{1,2})@[a-z]{1,2}(?![\p{L}\p{N}_]|[.@-]\w)|@\d{1,4}(?![\p{L}\p{N}_])/uy;

const DOTTED_NAME = new RegExp(String.raw`${HOST}[a-z]{2,24}(?![a-z\d])`, 'gi');
/** A capitalised one starts a sentence that lacks its space: "It ended.So what". */
const DOMAINS = new Set(topLevelDomains.flatMap((domain) => [domain, domain.toUpperCase()]));

function handlesAndLinksIn(text: string): ContactDetail[] {
  return [...text.matchAll(HANDLE_OR_LINK)].flatMap(({ index, groups, 0: found }): ContactDetail | [] => {
    NO_HANDLE.lastIndex = index;
    if (NO_HANDLE.test(text)) return [];
    return { kind: groups?.handle ? 'handle' : 'link', start: index, end: index + found.length };
  });
}

/** A host name alone is a link, and on Bluesky a handle. */
function hostNamesIn(text: string) {
  return [...text.matchAll(DOTTED_NAME)]
    .filter(([found]) =>
      found.split('.').some((label, i, all) => DOMAINS.has(label) && /[a-z]/i.test(all[i - 1] ?? '')),
    )
    .map(({ index, 0: found }) => ({ start: index, end: index + found.length }));
}

/** The links, handles, mail addresses and phone numbers of a text, in order. Those that overlap count as one. */
export function contactDetailsIn(written: string): ContactDetail[] {
  const text = plain(written);
  const found = [
    ...handlesAndLinksIn(text),
    ...hostNamesIn(text).map((span) => ({ ...span, kind: 'link' as const })),
    ...phoneNumbersIn(text).map((span) => ({ ...span, kind: 'phone' as const })),
  ];
  const details: ContactDetail[] = [];
  for (const detail of found.sort((a, b) => a.start - b.start)) {
    const last = details.at(-1);
    if (last && detail.start < last.end) last.end = Math.max(last.end, detail.end);
    else details.push(detail);
  }
  return details;
}
