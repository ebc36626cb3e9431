import { textLines } from '../../../files/text-chunks';
import type { Reader, TableRow } from '../../tables/reader';

/** "TI  - " in RIS and MEDLINE. */
const DASHED = /^(?=[A-Z\d ]{4}-)([A-Z][A-Z\d]+) *-(?: (.*)|$)/;
/** "TI " in Web of Science's plain text. */
const BARE = /^([A-Z][A-Z\d])(?: (.*)|$)/;
/** In Web of Science, each further line of these is another item, and of any other field more of the same. */
const LISTS = new Set(['AU', 'AF', 'CR', 'C1']);

/** References that have a tag before each field: RIS, MEDLINE and Web of Science's plain text. */
export const read: Reader = async function* (file, options, warn) {
  let tagged: RegExp | undefined;
  let record: { line: number; values: Map<string, string[]> } | undefined;
  let last = { tag: '', values: [''] };
  let stray = 0;

  function finish(): TableRow[] {
    if (!record) return [];
    // A keyword that stands alone may be all of them, with semicolons between.
    const fields = [...record.values].map(([tag, values]) => [tag, values.length > 1 ? values : values[0]] as const);
    const row = {
      line: record.line,
      fields: { ...(record.values.has('TY') && { ER: '' }), ...Object.fromEntries(fields) },
    };
    record = undefined;
    return [row];
  }

  for await (const { first, lines } of textLines(file, options)) {
    const rows: TableRow[] = [];
    for (const [i, given] of lines.entries()) {
      // Joining files leaves their byte-order marks behind.
      const line = given
        .replace(/^\ufeff/, '')
        .replaceAll('\u00a0', ' ')
        .trimEnd();
      if (line === '') continue;
      tagged ??= DASHED.test(line) ? DASHED : /^(?:FN|PT) /.test(line) ? BARE : undefined;
      const [, tag = '', value = ''] = tagged?.exec(line) ?? [];
      if (tag === 'TY' || tag === 'PMID' || (tag === 'PT' && tagged === BARE)) {
        rows.push(...finish());
        record = { line: first + i, values: new Map() };
      }
      if (!record) stray += Number(!tag);
      else if (tag === 'ER') rows.push(...finish());
      else if (tag) {
        last = { tag, values: record.values.get(tag) ?? [] };
        record.values.set(tag, last.values);
        last.values.push(value.trim());
      } else if (last.tag === 'KW' || (tagged === BARE && LISTS.has(last.tag))) last.values.push(line.trim());
      else last.values.push(`${last.values.pop() ?? ''} ${line.trim()}`.trim());
    }
    yield rows;
  }
  yield finish();
  if (stray > 0)
    warn?.(`${file.path}: left out ${stray.toLocaleString('en')} of its lines, which belong to no reference.`);
};
