import { textLines } from '../../files/text-chunks';
import { jsonRow } from './json-row';
import { read as readJson, unwrapRecords } from './read-json';
import type { Reader, TableRow } from './reader';

/** An array, or an object spread over lines: JSON saved under the name of JSON Lines. */
const PLAIN_JSON = /^(?:\[|\{$)/;

export const read: Reader = async function* (file, options) {
  let started = false;
  for await (const { first, lines } of textLines(file, options)) {
    const rows: TableRow[] = [];
    for (let i = 0; i < lines.length; i++) {
      // Trimming also drops the byte-order marks that joining files leaves behind.
      const json = lines[i].trim();
      if (json === '') continue;
      if (!started && PLAIN_JSON.test(json)) {
        yield* readJson(file, options);
        return;
      }
      started = true;
      const row = jsonRow(json, file, first + i);
      // A line may be one page of an API's answers.
      if (Array.isArray(row.fields.data)) for (const inner of unwrapRecords(row)) rows.push(inner);
      else rows.push(row);
    }
    yield rows;
  }
};
