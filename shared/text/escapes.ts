import { decodeHTMLStrict } from 'entities/decode';

/** What scraped posts hold in place of a character: an HTML entity, perhaps escaped again, or one of JSON's escapes. */
const ESCAPE = /&(?:amp;){0,3}(#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,30});|\\u([\da-f]{4})/gi;

const mayHoldEscapes = (text: string) => (text.includes('&') && text.includes(';')) || text.includes('\\u');

function characterOf(escape: string, entity?: string, unit = ''): string {
  if (entity === undefined) return String.fromCharCode(parseInt(unit, 16));
  const character = decodeHTMLStrict(`&${entity};`);
  return character === `&${entity};` ? escape.replace(/^&(?:amp;)+/i, '&') : character;
}

/** The text as its writer typed it. */
export const unescaped = (text: string): string => (mayHoldEscapes(text) ? text.replace(ESCAPE, characterOf) : text);

/** The same, with the place in `text` of each of its units and of its end; `undefined` if nothing is escaped. */
export function unescapedWithPlaces(text: string): { plain: string; places: Uint32Array } | undefined {
  const plain = unescaped(text);
  if (plain === text) return undefined;
  const places = new Uint32Array(plain.length + 1);
  let read = 0;
  let written = 0;
  for (const { 0: escape, 1: entity, 2: unit, index } of text.matchAll(ESCAPE)) {
    while (read < index) places[written++] = read++;
    read += escape.length;
    // An ampersand that only looked like the start of an entity is followed by plain text.
    const { length } = characterOf(escape, entity, unit);
    for (let i = 0; i < length; i++) places[written++] = i === 0 ? index : read - length + i;
  }
  while (read <= text.length) places[written++] = read++;
  return { plain, places };
}
