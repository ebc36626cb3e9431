import { withoutExtension } from '../../files/input-file';
import { wholeText } from '../../files/text-chunks';
import { UserError } from '../../user-error';
import type { Reader } from '../tables/reader';
import { htmlText, MAX_DEPTH, TOO_DEEP } from './html-text';

const FIRST_HEADING = /<h1[\s>].{0,2000}?<\/h1>/is;
const TITLE = /(?<=<title>)[^<]{0,2000}/i;

/** The first heading is the title if the text opens with it; otherwise the page's own title is. */
export function htmlDocument(html: string): { title: string; text: string } {
  const text = htmlText(html).trim();
  const heading = htmlText(FIRST_HEADING.exec(html)?.[0] ?? '').trim();
  if (heading && text.startsWith(`${heading}\n`))
    return { title: heading, text: text.slice(heading.length).trimStart() };
  return { title: htmlText(TITLE.exec(html)?.[0] ?? ''), text };
}

export const read: Reader = async function* (file, options) {
  const { title, text } = htmlDocument(await wholeText(file, options));
  if (text.includes(TOO_DEEP))
    throw new UserError(`${file.path}: its elements nest deeper than the limit of ${MAX_DEPTH}. Save it as text.`);
  yield [{ line: 1, fields: { id: withoutExtension(file.name), title, text } }];
};
