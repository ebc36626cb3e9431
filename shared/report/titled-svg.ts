import { escapeXml } from '../files/xml-text';

/** What a plot needs to be understood outside the window. */
export interface Heading {
  title: string;
  caption?: string;
}

const INSET = 12;
/** A generous guess at a letter's width, as a share of the font's size. */
const LETTER_WIDTH = 0.56;

/** A drawn plot on white, under its title and caption. */
export function titledSvg(svg: string, width: number, height: number, { title, caption = '' }: Heading): string {
  let top = INSET / 2;
  function paragraph(text: string, size: number, weight: string): string {
    const most = Math.floor((width - 2 * INSET) / (LETTER_WIDTH * size));
    const lines = text.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S{1,${most}}`, 'gu')) ?? [];
    return lines
      .map((line) => {
        top += Math.round(1.4 * size);
        return `<text x="${INSET}" y="${top}" font-size="${size}" font-weight="${weight}">${escapeXml(line)}</text>`;
      })
      .join('');
  }
  const heading = paragraph(title, 15, 'bold') + paragraph(caption, 11, 'normal');
  top += INSET;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${top + height}" viewBox="0 0 ${width} ${top + height}" font-family="system-ui, sans-serif">`,
    `<title>${escapeXml(title)}</title><rect width="100%" height="100%" fill="white"/>${heading}`,
    `<g transform="translate(0 ${top})">${svg}</g></svg>\n`,
  ].join('');
}
