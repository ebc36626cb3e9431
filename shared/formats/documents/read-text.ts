import { withoutExtension } from '../../files/input-file';
import { textLines, wholeText } from '../../files/text-chunks';
import type { Reader } from '../tables/reader';

export const read: Reader = async function* (file, options) {
  if (!options.perLine) {
    const keyphrases = file.companion && (await wholeText(file.companion, options)).split(/[\r\n;]/);
    yield [{ line: 1, fields: { id: withoutExtension(file.name), text: await wholeText(file, options), keyphrases } }];
    return;
  }
  for await (const { first, lines } of textLines(file, options)) {
    yield lines.flatMap((text, i) => (text.trim() === '' ? [] : [{ line: first + i, fields: { text } }]));
  }
};
