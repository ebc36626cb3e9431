import type { Reader } from '../tables/reader';
import { read as readText } from './read-text';

const OPENING_HEADING = /^\s*# +(.+)\s*/;

/** Markdown is read as text, except that an opening heading becomes the title. */
export const read: Reader = async function* (file, options) {
  if (options.perLine) {
    yield* readText(file, options);
    return;
  }
  for await (const [{ line, fields }] of readText(file, options)) {
    const whole = String(fields.text);
    const heading = OPENING_HEADING.exec(whole);
    const text = whole.slice(heading?.[0].length);
    yield [{ line, fields: heading && text ? { ...fields, title: heading[1], text } : fields }];
  }
};
