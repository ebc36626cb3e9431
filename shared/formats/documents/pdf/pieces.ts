import { median } from 'd3-array';
import { getResolvedPDFJS } from 'unpdf';
import type { PDFPageProxy } from 'unpdf/pdfjs';
import type { PagePiece } from './lines';

const ARABIC_LETTER = /[ء-ي]/;
/** Ligatures, and the shaped forms of Arabic letters. Superscripts and the like stay as they are. */
const PRESENTATION_FORMS = /[\ufb00-\ufdff\ufe70-\ufefc]+/g;

/** The space on which the form of a vowel mark stands. */
const CARRIER = / (?=\p{M})/gu;
/** No type is stretched so, or so small. A Type 3 font has units of its own, which say nothing of its size. */
const MOST_STRETCH = 10;
const LEAST_SIZE = 1;
/** The mean width of a letter, in font sizes. */
const LETTER_WIDTH = 0.45;

/** The upright text of a page. Turned text is a stamp in the margin or the label of an axis. */
export async function pagePiecesOf(page: PDFPageProxy): Promise<PagePiece[]> {
  const { Util } = await getResolvedPDFJS();
  // Normalising here would split each ligature before PDF.js turns right-to-left text round.
  const items = (await page.getTextContent({ disableNormalization: true })).items.filter((item) => 'str' in item);
  const hasArabic = items.some(({ str }) => ARABIC_LETTER.test(str));
  const texts = hasArabic ? withLigaturesInOrder(items, await glyphsOf(page)) : items.map(({ str }) => str);
  const view = page.getViewport({ scale: 1 }).transform;
  const pieces = items.flatMap(({ transform, width }, i) => {
    const [across, turn, , height, left, y] = Util.transform(view, transform) as number[];
    if (texts[i].trim() === '' || across <= Math.abs(turn)) return [];
    const text = texts[i]
      .replace(PRESENTATION_FORMS, (forms) => forms.normalize('NFKC').replace(CARRIER, ''))
      .replaceAll('\0', '');
    const size = Math.abs(height);
    const isSized = size >= LEAST_SIZE && size <= MOST_STRETCH * across;
    return { text, left, right: left + width, y, size: isSized ? size : undefined };
  });
  const usual = median(pieces, ({ text, left, right, size }) => size ?? (right - left) / text.length / LETTER_WIDTH);
  return pieces.map((piece) => ({ ...piece, size: piece.size ?? usual ?? LEAST_SIZE }));
}

/** The text of each glyph, in the order drawn. */
async function glyphsOf(page: PDFPageProxy): Promise<string[]> {
  // PDF.js calls this on fonts, and Node 20 lacks it.
  (ArrayBuffer.prototype as { transferToFixedLength?: unknown }).transferToFixedLength ??= function (
    this: ArrayBuffer,
    length?: number,
  ) {
    return this.slice(0, length);
  };
  const [{ OPS }, { fnArray, argsArray }] = await Promise.all([getResolvedPDFJS(), page.getOperatorList()]);
  const runs = argsArray.filter((_, i) => fnArray[i] === OPS.showText) as [({ unicode?: string } | number | null)[]][];
  return runs.flatMap(([glyphs]) =>
    glyphs.flatMap((glyph) => (typeof glyph === 'object' ? (glyph?.unicode ?? []) : [])),
  );
}

/**
 * PDF.js reverses right-to-left text letter by letter, and so also the letters of a glyph that stands for several:
 * لا comes out as ال. Following the glyphs through the text shows which letters those are.
 */
function withLigaturesInOrder(items: readonly { str: string }[], glyphs: readonly string[]): string[] {
  const lettersOf = (glyph: string) => glyph.split('').filter((letter) => ARABIC_LETTER.test(letter));
  const drawn = glyphs.flatMap(lettersOf);
  const mended = glyphs.flatMap((glyph) => lettersOf(glyph).reverse());
  const drawnText = drawn.join('');
  let at = 0;
  return items.map(({ str }) => {
    const letters = lettersOf(str).reverse().join('');
    const found = drawnText.indexOf(letters, at);
    if (found < 0) return str;
    let next = (at = found + letters.length);
    return str.replace(new RegExp(ARABIC_LETTER, 'g'), () => mended[--next]);
  });
}
