import { unescapedWithPlaces } from './escapes';

export const Kind = { word: 0, hashtag: 1, emoji: 2, number: 3, handle: 4, link: 5, punctuation: 6 } as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

/** Whether tokens of this kind can be terms. */
export const isLexical = (kind: number): boolean => kind <= Kind.emoji;

const anyCase = (words: string) => words.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

// Every repeat is bounded, so that a long unbroken string costs linear time and makes no huge token.
const INVISIBLE = String.raw`[\u00ad\u200b-\u200f\u2060\ufeff]`;
// A raised digit is a footnote's mark, and a lowered one part of a formula.
const LETTERS = String.raw`(?!\u0640)[\p{L}\p{Nd}\p{Nl}](?:[\p{L}\p{M}\p{Nd}\p{Nl}₀-₉]|${INVISIBLE}{1,3}(?=\p{L})){0,99}`;
const APOSTROPHE = "['’‘´`׳]";
/** What follows the dot in a name such as Node.js or .NET, and could not be the first word of a sentence. */
const EXTENSION = String.raw`(?:[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ]{1,4}|${anyCase('com|org|net|gov|edu|io|ai|py')})(?![\p{L}\p{N}'’])`;
/** Between letters: an apostrophe, masked letters (d*mn), or the quotes of a Hebrew acronym. */
const INNER_MARK = String.raw`(?:${APOSTROPHE}|[*$]{1,4}|(?<=\p{sc=Hebrew})["״](?=\p{sc=Hebrew}))(?=\p{L})`;
/** The apostrophe of "teachers' union", unless it closes a quotation. */
const PLURAL_POSSESSIVE = String.raw`(?<=\p{L}{2}[sS])['’](?![\p{L}\p{N}])(?<!(?:^|[^\p{L}])['‘](?:[^'’]|['’](?=\p{L})){1,200}.)`;
const WORDS = [
  // Initials (U.S.), names (C++, R&D, .NET), units (m²), a ticker before another ($A$B), and a masked letter (sh!p).
  String.raw`(?:[A-Za-z]\.){2,8}|[A-Za-z](?:\+\+|#)(?![A-Za-z_])`,
  String.raw`(?:[A-Za-z]{1,2}&[A-Za-z]{1,2}|[A-Za-z]{3}&[A-Za-z])(?:${APOSTROPHE}?s)?(?!\p{L})`,
  String.raw`\.(?<![^\s(\/“"]\.)(?=[A-Za-z]{2})${EXTENSION}`,
  String.raw`[a-z]{1,2}[²³]|(?<=\$)[A-Z]{1,6}(?=\$[A-Z])|[a-z]{1,2}![a-z]{1,8}`,
];
// Versions of Unicode disagree on pictographs that are not emoji, such as ★, and the app and Node must count alike.
const PICTURE = String.raw`(?![©®™])(?=\p{Emoji})\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?`;
/** French, Italian and Catalan join these to a vowel: l'énergie, dell'acqua. */
const ELIDED = String.raw`(?:[cdjlmnstCDJLMNST]|(?:[Jj]us|[Ll]ors|[Pp]uis)?[Qq]u|(?:[Dd][ae]|[Nn]e|[Ss]u|[Aa])ll|[Uu]n)['’]`;
const VOWEL = '[aeiouhyàâäæèéêëìíîïòóôöœùúûAEIOUHYÀÂÆÈÉÊÎÔŒ]';
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** Whether a text has letters of a script that puts no spaces between its words. */
export const isUnspaced = (text: string): boolean => UNSPACED_SCRIPT.test(text);
/** In order of precedence: a kind, what its first UTF-16 unit can be, and all of it. */
const PATTERNS = (
  [
    [
      Kind.link,
      /[\w.+]/,
      String.raw`(?:https?:\/\/|www\.)[^\s<>"“”，。、]{0,2000}|[\w.+]{1,64}@[\w\-]{1,64}(?:\.[\w\-]{1,64}){1,8}`,
    ],
    // 9/11 and 24/7 are names, unlike 1/2 and a full date.
    [Kind.word, /\d/, String.raw`(?<!\/)(?:\d\d\/\d\d?|\d\/\d\d)(?![\p{L}\p{N}]|[\/.,]\d)`],
    [
      Kind.number,
      /[\p{N}\p{Cs}]/u,
      String.raw`\p{N}{1,30}(?:[.,:٫٬]\p{Nd}{1,30}){0,8}(?:st|nd|rd|th)?(?![\p{L}\p{N}]|\.\d)`,
    ],
    [
      Kind.word,
      /[.\p{L}\p{N}\p{Cs}]/u,
      String.raw`${WORDS.join('|')}|${ELIDED}(?=${VOWEL})|${LETTERS}` +
        // A version goes on after its dot: v1.2, H.264.
        String.raw`(?:${INNER_MARK}${LETTERS}|\.${EXTENSION}|(?<=\d|\b[A-Z])\.(?=\d)${LETTERS}){0,3}(?:\$\$|${PLURAL_POSSESSIVE})?`,
    ],
    [Kind.handle, /@/, String.raw`@\w{1,64}(?:[.@]\w{1,64}){0,4}`],
    // In an unspaced script a hashtag has no end that shows, so its words are read as any others.
    [Kind.hashtag, /#/, String.raw`#(?!${UNSPACED_SCRIPT.source})(?=[\p{N}_]{0,20}\p{L})[\p{L}\p{M}\p{N}_]{1,100}`],
    [
      Kind.emoji,
      /[\p{Extended_Pictographic}\p{Cs}]/u,
      String.raw`\p{Regional_Indicator}{2}|${PICTURE}(?:\u200d${PICTURE}){0,6}`,
    ],
    [Kind.punctuation, /\S/, String.raw`[^\s\p{M}\p{Cf}]`],
  ] as const
).map(([kind, opening, source]) => ({ kind, opening, whole: new RegExp(source, 'uy') }));

/** What a UTF-16 unit can be. The lowest bits say which of the patterns it opens. */
const Unit = { letter: 1 << 8, closing: 1 << 9, stop: 1 << 10, mark: 1 << 11, known: 1 << 12 } as const;
const units = new Uint16Array(0x10000);
const LONGEST_RUN = 100;

function unitAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return units[code] || (units[code] = classify(String.fromCharCode(code)));
}

function classify(unit: string): number {
  const isLetter = /(?!\u0640)\p{L}/u.test(unit) && !isUnspaced(unit);
  const role = isLetter ? Unit.letter : /[ \t\r\n,;?()]/.test(unit) ? Unit.closing : /[.!:]/.test(unit) ? Unit.stop : 0;
  const mark = /[,;:?!()"'“”’]/.test(unit) ? Unit.mark : 0;
  return PATTERNS.reduce((bits, { opening }, i) => bits | (Number(opening.test(unit)) << i), Unit.known | role | mark);
}

/** Most tokens are plain letters that no pattern could take further. Gives the end of such a word, or else its start. */
function plainWordEnd(text: string, start: number): number {
  let end = start;
  while (end < text.length && end - start < LONGEST_RUN && unitAt(text, end) & Unit.letter) end++;
  let next = end;
  const mayStop = end > start && next < text.length && unitAt(text, next) & Unit.stop && !text.startsWith('www', start);
  while (mayStop && next < text.length && next - end < LONGEST_RUN && unitAt(text, next) & Unit.stop) next++;
  return closes(text, next) ? end : start;
}

const closes = (text: string, at: number) => at === text.length || (unitAt(text, at) & Unit.closing) !== 0;

/** Most of the others are marks that no other pattern takes. */
function isPlainMark(text: string, at: number): boolean {
  const unit = at < text.length ? unitAt(text, at) : 0;
  return (unit & Unit.mark) !== 0 || ((unit & Unit.stop) !== 0 && closes(text, at + 1));
}

/** Such a script runs on for a whole sentence, which the segmenter has to see in one piece. */
const UNSPACED_RUN = /[\p{L}\p{M}\p{N}]{0,1000}/uy;
let segmenter: Intl.Segmenter | undefined;

type Visit = (start: number, end: number, kind: Kind) => void;

/**
 * Calls `visit` for each token, with its offset in UTF-16 units.
 * A hyphen between two words is not a token: "wind-turbine" and "wind turbine" are the same two words.
 * An HTML entity is read as its character, and stays in the token as it was written.
 */
export function tokenize(text: string, visit: (token: string, start: number, kind: Kind) => void): void {
  locateTokens(text, (start, end, kind) => visit(text.slice(start, end), start, kind));
}

/** As `tokenize`, without cutting the tokens out. */
export function locateTokens(text: string, visit: Visit): void {
  const read = unescapedWithPlaces(text);
  if (read) locateInPlain(read.plain, (start, end, kind) => visit(read.places[start], read.places[end], kind));
  else locateInPlain(text, visit);
}

function locateInPlain(text: string, visit: Visit): void {
  for (let start = 0, wordEnd = -1; start < text.length;) {
    if (text.charCodeAt(start) === 0x20) start++;
    let end = plainWordEnd(text, start);
    if (end > start) visit(start, end, Kind.word);
    else if (isPlainMark(text, start)) visit(start, ++end, Kind.punctuation);
    else {
      const pattern = start === wordEnd && isJoiningHyphen(text, start) ? undefined : patternAt(text, start);
      end = pattern?.whole.lastIndex ?? start + ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1);
      const kind = pattern?.kind;
      if (kind === Kind.word && isUnspaced(text.slice(start, end))) end = segmentRun(text, start, end, visit);
      else if (kind !== undefined) visit(start, end, kind);
      if (kind === Kind.word || kind === Kind.number) wordEnd = end;
    }
    start = end;
  }
}

/** The first pattern that fits. Its `lastIndex` is then the token's end. */
function patternAt(text: string, start: number) {
  const opens = start < text.length ? unitAt(text, start) : 0;
  for (let i = 0; i < PATTERNS.length; i++) {
    if (!(opens & (1 << i))) continue;
    PATTERNS[i].whole.lastIndex = start;
    if (PATTERNS[i].whole.test(text)) return PATTERNS[i];
  }
  return undefined;
}

/** Visits the words of the unspaced run that has been read from `start` to `read`, and returns its end. */
function segmentRun(text: string, start: number, read: number, visit: Visit): number {
  UNSPACED_RUN.lastIndex = read;
  UNSPACED_RUN.test(text);
  const end = UNSPACED_RUN.lastIndex;
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  for (const { segment, index } of segmenter.segment(text.slice(start, end))) {
    const kind = /\p{L}/u.test(segment) ? Kind.word : /\p{N}/u.test(segment) ? Kind.number : Kind.punctuation;
    if (!/^\p{Cf}+$/u.test(segment)) visit(start + index, start + index + segment.length, kind);
  }
  return end;
}

const JOINING_HYPHEN = /[-‐‑–−־][\p{L}\p{N}]/uy;

export function isJoiningHyphen(text: string, at: number): boolean {
  JOINING_HYPHEN.lastIndex = at;
  return JOINING_HYPHEN.test(text);
}
