import { UserError } from '../user-error';
import { isFields, placeOf, type InputFile, type Row } from './reader';

const LONG_NUMBER_FIELD = /:\s*\d{16}/;
// Strings are matched so that what stands inside them is passed over.
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*|NaN|-?Infinity/g;

/** JSON.parse rounds integers above 2^53, which would merge the ids of neighbouring posts. */
const quoteLongInteger = (token: string) => (/^[1-9]\d{15,}$/.test(token) ? `"${token}"` : token);
/** Python writes missing values as NaN, which JSON does not allow. */
const nullNonNumber = (token: string) => (/^(?:NaN|-?Infinity)$/.test(token) ? 'null' : token);

function parse(json: string): unknown {
  const exact = LONG_NUMBER_FIELD.test(json) ? json.replace(TOKEN, quoteLongInteger) : json;
  return JSON.parse(/NaN|Infinity/.test(exact) ? exact.replace(TOKEN, nullNonNumber) : exact);
}

/** Parses one JSON value that stands for a document: an object, or its bare text. */
export function jsonRow(json: string, file: InputFile, line: number): Row {
  let value: unknown;
  try {
    value = parse(json);
  } catch (error) {
    throw new UserError(`${placeOf(file, line)}: not valid JSON (${causeOf(error)}).`);
  }
  if (isFields(value)) return { line, fields: value };
  if (typeof value === 'string') return { line, fields: { text: value } };
  throw new UserError(`${placeOf(file, line)}: expected an object such as {"text": "..."}.`);
}

/** V8's reason, without the quotation and position that follow it. */
function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : '';
  const reason = message.split(/ in JSON| at position|, (?:\.\.\.)?"/)[0].replace(/\s+/g, ' ');
  return reason.charAt(0).toLowerCase() + reason.slice(1);
}
