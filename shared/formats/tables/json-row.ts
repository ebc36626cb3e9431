import { placeOf, type InputFile } from '../../files/input-file';
import { parseJson } from '../../files/parse-json';
import { UserError } from '../../user-error';
import { isFields, type TableRow } from './reader';

const LONG_NUMBER_FIELD = /:\s*\d{16}/;
// Strings are matched so that what stands inside them is passed over.
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*|NaN|-?Infinity/g;

/** JSON.parse rounds integers above 2^53, which would merge the ids of neighbouring posts. */
const quoteLongInteger = (token: string) => (/^[1-9]\d{15,}$/.test(token) ? `"${token}"` : token);
/** Python writes missing values as NaN, which JSON does not allow. */
const nullNonNumber = (token: string) => (/^(?:NaN|-?Infinity)$/.test(token) ? 'null' : token);

function mended(json: string): string {
  const exact = LONG_NUMBER_FIELD.test(json) ? json.replace(TOKEN, quoteLongInteger) : json;
  return /NaN|Infinity/.test(exact) ? exact.replace(TOKEN, nullNonNumber) : exact;
}

/** Parses one JSON value that stands for a document: an object, or its bare text. */
export function jsonRow(json: string, file: InputFile, line: number): TableRow {
  const value = parseJson(mended(json), () => placeOf(file, line));
  if (isFields(value)) return { line, fields: value };
  if (typeof value === 'string') return { line, fields: { text: value } };
  throw new UserError(`${placeOf(file, line)}: expected an object such as {"text": "..."}.`);
}
