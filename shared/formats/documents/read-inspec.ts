import { withoutExtension, type InputFile } from '../../files/input-file';
import { wholeText } from '../../files/text-chunks';
import type { Reader } from '../tables/reader';

/** An Inspec abstract: the title, then the text. Both, and its keyphrases, are wrapped onto lines that start with a tab. */
export const read: Reader = async function* (file, options) {
  const unwrapped = async (each: InputFile) =>
    (await wholeText(each, options)).replace(/ ?(?:\r\n?|\n)\t/g, ' ').trim();
  const [title, ...rest] = (await unwrapped(file)).split(/\r\n?|\n/);
  const keyphrases = file.companion && (await unwrapped(file.companion)).split(';');
  yield [{ line: 1, fields: { id: withoutExtension(file.name), title, text: rest.join('\n'), keyphrases } }];
};
