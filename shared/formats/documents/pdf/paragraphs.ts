import { median } from 'd3-array';
import type { PagePiece } from './lines';

const BROKEN_WORD = /([\p{L}\p{M}]{1,40})[-‐\u00ad]$/u;
const FIRST_WORD = /^[\p{L}\p{M}]{1,40}/u;
const SENTENCE_END = /[.!?:؟]["”’)]?$/;
/** A title is at least this much larger than the running text, and among the first lines. */
const TITLE_SIZE = 1.25;
const TITLE_LINES = 8;

/** Lines in reading order as paragraphs of running text, and the title if the first page has one. */
export function flowText(lines: readonly PagePiece[]): { title?: string; text: string } {
  const wholeWords = new Set(
    lines.flatMap(({ text }) => text.toLowerCase().match(/[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)?/gu) ?? []),
  );
  const leading =
    median(lines.slice(1), (line, i) => (line.y > lines[i].y ? (line.y - lines[i].y) / line.size : undefined)) ?? 1.2;
  const paragraphs: { size: number; parts: string[] }[] = [];
  lines.forEach((line, i) => {
    const parts =
      i > 0 && !startsParagraph(lines[i - 1], line, leading) ? paragraphs[paragraphs.length - 1].parts : undefined;
    if (parts) parts.push(lineEnd(parts.pop() ?? '', line.text, wholeWords), line.text);
    else paragraphs.push({ size: line.size, parts: [line.text] });
  });

  const texts = paragraphs.map(({ parts }) => parts.join(''));
  const sizes = paragraphs.slice(0, TITLE_LINES).map(({ size }) => size);
  const largest = sizes.indexOf(Math.max(...sizes));
  const hasTitle = texts.length > 1 && sizes[largest] >= TITLE_SIZE * (median(lines, ({ size }) => size) ?? 0);
  const title = hasTitle ? texts.splice(largest, 1)[0] : undefined;
  return { title, text: texts.join('\n\n') };
}

function startsParagraph(above: PagePiece, line: PagePiece, leading: number): boolean {
  if (Math.abs(line.size - above.size) > 0.08 * line.size) return true;
  const isBelow = line.y > above.y;
  if (isBelow && line.y - above.y > 1.3 * leading * line.size) return true;
  // A paragraph's last line is shorter than the next, or the next is indented.
  const isUneven = Math.abs(line.right - line.left - (above.right - above.left)) > 0.8 * line.size;
  return SENTENCE_END.test(above.text) && isUneven && !/^\p{Ll}/u.test(line.text);
}

/** A line with the ending that joins it to the next. A broken word is mended unless it is a hyphenated one. */
function lineEnd(line: string, next: string, wholeWords: ReadonlySet<string>): string {
  const start = BROKEN_WORD.exec(line.slice(-42))?.[1];
  const rest = FIRST_WORD.exec(next)?.[0];
  if (!start || !rest) return `${line} `;
  const isCompound = wholeWords.has(`${start}-${rest}`.toLowerCase()) && !wholeWords.has((start + rest).toLowerCase());
  return line.slice(0, -1) + (isCompound || (/^\p{Lu}/u.test(rest) && /\p{Ll}/u.test(start)) ? '-' : '');
}
