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
const PATTERNS: [Kind, string][] = [
  [
    Kind.link,
    String.raw`(?:https?:\/\/|www\.)[^\s<>"“”，。、]{0,2000}|[\w.+]{1,64}@[\w\-]{1,64}(?:\.[\w\-]{1,64}){1,8}`,
  ],
  // 9/11 and 24/7 are names, unlike 1/2 and a full date.
  [Kind.word, String.raw`(?<!\/)(?:\d\d\/\d\d?|\d\/\d\d)(?![\p{L}\p{N}]|[\/.,]\d)`],
  [Kind.number, String.raw`\p{N}{1,30}(?:[.,:٫٬]\p{Nd}{1,30}){0,8}(?:st|nd|rd|th)?(?![\p{L}\p{N}]|\.\d)`],
  [
    Kind.word,
    String.raw`${WORDS.join('|')}|${ELIDED}(?=${VOWEL})|${LETTERS}` +
      // A version goes on after its dot: v1.2, H.264.
      String.raw`(?:${INNER_MARK}${LETTERS}|\.${EXTENSION}|(?<=\d|\b[A-Z])\.(?=\d)${LETTERS}){0,3}(?:\$\$|${PLURAL_POSSESSIVE})?`,
  ],
  [Kind.handle, String.raw`@\w{1,64}(?:[.@]\w{1,64}){0,4}`],
  // In an unspaced script a hashtag has no end that shows, so its words are read as any others.
  [Kind.hashtag, String.raw`#(?!${UNSPACED_SCRIPT.source})(?=[\p{N}_]{0,20}\p{L})[\p{L}\p{M}\p{N}_]{1,100}`],
  [Kind.emoji, String.raw`\p{Regional_Indicator}{2}|${PICTURE}(?:\u200d${PICTURE}){0,6}`],
  [Kind.punctuation, String.raw`[^\s\p{M}\p{Cf}]`],
];
const TOKEN = new RegExp(PATTERNS.map(([, pattern]) => `(${pattern})`).join('|'), 'gu');

/** Most tokens are plain letters between spaces, which are found faster without the other patterns. */
const PLAIN_WORD = / [A-Za-z\u0621-\u063a\u0641-\u064a]{1,100}(?=[ ,])/y;
/** Such a script runs on for a whole sentence, which the segmenter has to see in one piece. */
const UNSPACED_RUN = /[\p{L}\p{M}\p{N}]{0,1000}/uy;
let segmenter: Intl.Segmenter | undefined;

type Visit = (token: string, start: number, kind: Kind) => void;

/**
 * Calls `visit` for each token, with its offset in UTF-16 units.
 * A hyphen between two words is not a token: "wind-turbine" and "wind turbine" are the same two words.
 * An HTML entity is read as its character, and stays in the token as it was written.
 */
export function tokenize(text: string, visit: Visit): void {
  const read = unescapedWithPlaces(text);
  if (!read) {
    tokenizePlain(text, visit);
    return;
  }
  const { plain, places } = read;
  tokenizePlain(plain, (token, start, kind) => {
    visit(text.slice(places[start], places[start + token.length]), places[start], kind);
  });
}

function tokenizePlain(text: string, visit: Visit): void {
  const mayBeUnspaced = UNSPACED_SCRIPT.test(text);
  for (let end = 0, wordEnd = -1; ;) {
    for (PLAIN_WORD.lastIndex = end; PLAIN_WORD.test(text);) {
      const start = end + 1;
      end = PLAIN_WORD.lastIndex;
      visit(text.slice(start, end), start, Kind.word);
      PLAIN_WORD.lastIndex = end;
    }
    TOKEN.lastIndex = end;
    const match = TOKEN.exec(text);
    if (!match) return;
    const token = match[0];
    const start = match.index;
    const kind = PATTERNS[match.indexOf(token, 1) - 1][0];
    end = start + token.length;
    if (start === wordEnd && isJoiningHyphen(text, start)) continue;
    if (mayBeUnspaced && kind === Kind.word && UNSPACED_SCRIPT.test(token)) end = segmentRun(text, start, end, visit);
    else visit(token, start, kind);
    if (kind === Kind.word || kind === Kind.number) wordEnd = end;
  }
}

/** Visits the words of the unspaced run that has been read from `start` to `read`, and returns its end. */
function segmentRun(text: string, start: number, read: number, visit: Visit): number {
  UNSPACED_RUN.lastIndex = read;
  UNSPACED_RUN.test(text);
  const end = UNSPACED_RUN.lastIndex;
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  for (const { segment, index } of segmenter.segment(text.slice(start, end))) {
    const kind = /\p{L}/u.test(segment) ? Kind.word : /\p{N}/u.test(segment) ? Kind.number : Kind.punctuation;
    if (!/^\p{Cf}+$/u.test(segment)) visit(segment, start + index, kind);
  }
  return end;
}

const JOINING_HYPHEN = /[-‐‑–−־][\p{L}\p{N}]/uy;

export function isJoiningHyphen(text: string, at: number): boolean {
  JOINING_HYPHEN.lastIndex = at;
  return JOINING_HYPHEN.test(text);
}
