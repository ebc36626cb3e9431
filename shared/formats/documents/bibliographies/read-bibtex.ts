import { parse } from '@retorquere/bibtex-parser';
import { wholeText } from '../../../files/text-chunks';
import type { Reader } from '../../tables/reader';

/** The parser marks up emphasis and protected capitals as HTML. */
const MARKUP = /<\/?(?:i|b|em|sub|sup|span|code|a|p|br|ul|li|h\d|blockquote)(?: [^<>]*)?>/g;

function plain(value: unknown): unknown {
  if (typeof value === 'string') return value.replace(MARKUP, '').normalize();
  if (Array.isArray(value)) return value.map(plain);
  const { name, prefix, lastName, firstName } = value as Partial<Record<string, string>>;
  return plain(name ?? [[prefix, lastName].filter(Boolean).join(' '), firstName].filter(Boolean).join(', '));
}

export const read: Reader = async function* (file, options, warn) {
  // Databases write "40%" as it is, where LaTeX would take the rest of the abstract for a comment.
  const text = (await wholeText(file, options)).replaceAll('\u00a0', ' ').replace(/(?<=\d ?)%/g, '\\%');
  const { entries, errors } = parse(text, { sentenceCase: false, caseProtection: false, unsupported: 'ignore' });
  for (const { error } of errors) warn?.(`${file.path}: a damaged entry. ${error.split('\n')[0].slice(0, 200)}`);
  let at = 0;
  let line = 1;
  yield entries.map(({ key, type, fields, input }) => {
    const start = Math.max(at, text.indexOf(input, at));
    line += text.slice(at, start).split('\n').length - 1;
    at = start;
    const cells = Object.entries(fields).map(([name, value]) => [name, plain(value)] as const);
    return { line, fields: { citekey: key, entrytype: type, ...Object.fromEntries(cells) } };
  });
};
