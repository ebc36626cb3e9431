import { placeOf } from '../../files/input-file';
import { limits, recordTooLong } from '../../files/limits';
import { textChunks } from '../../files/text-chunks';
import { UserError } from '../../user-error';
import { isTextName } from './column-names';
import { rowsOfFrame } from './json-frames';
import { jsonRow } from './json-row';
import { isFields, type Reader, type TableRow } from './reader';

/** What makes the JSON of an X archive a script. */
const X_ASSIGNMENT = /^window\.YTD\.[\w.]+ *=/;

/**
 * Reads an array of documents, or documents one after another, without holding the file in memory.
 * It only finds where each value ends; JSON.parse does the rest.
 */
export const read: Reader = async function* (file, options) {
  let line = 1;
  let inArray = false;
  let inString = false;
  let escaped = false;
  let depth = 0;
  let value: { line: number; text: string } | undefined;

  for await (const chunk of textChunks(file, options)) {
    const rows: TableRow[] = [];
    let start = 0;
    for (let i = line === 1 && !inArray ? (X_ASSIGNMENT.exec(chunk)?.[0].length ?? 0) : 0; i < chunk.length; i++) {
      const char = chunk[i];
      if (char === '\n') line++;
      if (!value) {
        if (char === (inArray ? ']' : '[')) inArray = !inArray;
        else if (char === '{' || char === '"') [value, start] = [{ line, text: '' }, i];
        else if (!/[\s,]/.test(char)) {
          throw new UserError(`${placeOf(file, line)}: expected an object such as {"text": "..."}.`);
        }
        if (!value) continue;
      }

      if (escaped) escaped = false;
      else if (char === '"') inString = !inString;
      else if (inString) escaped = char === '\\';
      else if (char === '{' || char === '[') depth++;
      else if (char === '}' || char === ']') depth--;

      if (depth === 0 && !inString) {
        const row = jsonRow(value.text + chunk.slice(start, i + 1), file, value.line);
        for (const inner of inArray ? [row] : (rowsOfFrame(row) ?? unwrapRecords(row))) rows.push(inner);
        value = undefined;
      }
    }
    if (value) {
      value.text += chunk.slice(start);
      if (value.text.length > limits.recordLength) throw recordTooLong(placeOf(file, value.line));
    }
    yield rows;
  }
  if (value || inArray) {
    throw new UserError(`${placeOf(file, value?.line ?? line)}: the JSON is never closed. Is the file cut short?`);
  }
};

/** The documents of a wrapper such as {"data": [...]}: an object with no text of its own and one list of objects,
 * or several of which one is `data`. */
export function unwrapRecords(row: TableRow): TableRow[] {
  if (Object.keys(row.fields).some(isTextName)) return [row];
  const lists = (Array.isArray(row.fields.data) ? [row.fields.data] : Object.values(row.fields))
    .filter((value): value is unknown[] => Array.isArray(value))
    .filter((list) => list.length > 0 && list.every(isFields));
  return lists.length === 1
    ? lists[0].filter(isFields).map((fields) => ({ line: row.line, fields, wrapper: row.fields }))
    : [row];
}
