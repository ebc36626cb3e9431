/**
 * Finds phone numbers without knowing their country: any seven digits or more that stand together, unless they read as
 * a date, a time, years, a list or an amount. In doubt it is a phone number, since missing one gives a person away.
 */
const FEWEST_DIGITS = 7;

const DAY = String.raw`(?:[0-2]?\d|3[01])`;
const YEAR = String.raw`(?:1\d|20)\d\d`;
const BARE_AMOUNT = String.raw`(?:[1-9]\d{0,2}(?: \d{3}){1,6}|[1-9]\d{0,20})(?:\.\d+)?`;

/** These are no part of a phone number, even beside one. */
const FIGURE = new RegExp(
  [
    String.raw`(?<![\d+]|\d[-./])(?:${YEAR}[-./]${DAY}[-./]${DAY}|${DAY}[-./]${DAY}[-./]${YEAR})(?!\d|[./]\d)`,
    String.raw`(?<=${YEAR}-)${DAY}[./]${DAY}[./]${YEAR}(?!\d)`,
    String.raw`(?<!\d)\d\d?(?::\d\d){1,2}(?!\d)`,
    String.raw`(?<![\d+]|\d\.)(?:[1-9]\d{0,2}(?:[,.]\d{3}){1,6}(?:[,.]\d\d?)?|\d{1,6}\.\d+)(?!\.?\d)`,
    String.raw`\p{Sc} ?${BARE_AMOUNT}(?![\d-])|(?<!\d)${BARE_AMOUNT} ?[\p{Sc}%٪]`,
  ].join('|'),
  'gu',
);

const DIGITS_TOGETHER = /(?:\(?\+ ?|\((?=\d{1,5}\)))?\d+(?:(?: ?[-/] ?|\.| ?\(|\)[ -]?| )\d+){0,30}/g;

/** What digits that do not start with + or 0 can be instead. */
const NOT_A_NUMBER_TO_CALL = [
  // Years and small numbers: 1990-1995, 2019 (12), 1 2 3 4 5 6 7.
  String.raw`\(?(?:(?:${YEAR}|\d\d?)(?:\D+|$))+`,
  String.raw`(?:19|20)\d\d(?:0[1-9]|1[0-2])${DAY}`,
  // Amounts: 1234567, 25000000, 1 234 567, 120 500 000, 500-1500.
  String.raw`\d{7}|\d+000|\d\d?(?: \d{3})+|\d{3}(?: \d{3})* 000|\d+0 ?- ?\d+00`,
];
const HARMLESS = new RegExp(String.raw`^(?!\(?[+0])(?:${NOT_A_NUMBER_TO_CALL.join('|')})$`);

/** The digits and signs of `text` are those of ASCII. */
export function phoneNumbersIn(text: string): { start: number; end: number }[] {
  const withoutFigures = text.replace(FIGURE, (figure) => '#'.repeat(figure.length));
  return [...withoutFigures.matchAll(DIGITS_TOGETHER)]
    .filter(([found]) => found.replace(/\D/g, '').length >= FEWEST_DIGITS && !HARMLESS.test(found))
    .map(({ index, 0: found }) => ({ start: index, end: index + found.length }));
}
