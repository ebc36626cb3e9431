import { isTextName } from './column-names';
import { isFields, type Fields, type TableRow } from './reader';

/** The rows of a table that is one JSON object, by column or by id, as pandas writes them. */
export function rowsOfFrame({ line, fields }: TableRow): TableRow[] | undefined {
  return (byColumn(fields) ?? byId(fields))?.map((each) => ({ line, fields: each }));
}

/** `{"text": {"0": "…", "1": "…"}, …}`, or the same with lists. */
function byColumn(frame: Fields): Fields[] | undefined {
  const text = Object.entries(frame).find(([name]) => isTextName(name))?.[1];
  if (!isColumn(text)) return undefined;
  // A list of single words is one document's tokens.
  if (Array.isArray(text) && !text.some((cell) => typeof cell === 'string' && /\S\s+\S/.test(cell))) return undefined;
  const places = Object.keys(text);
  const columns = Object.entries(frame);
  if (!columns.every(([, cells]) => isColumn(cells) && Object.keys(cells).length === places.length)) return undefined;
  return places.map((place) =>
    Object.fromEntries(columns.map(([name, cells]) => [name, isColumn(cells) ? cells[place] : undefined])),
  );
}

const isColumn = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && Object.keys(value).every((key) => /^\d+$/.test(key));

/** `{"a1": {"text": "…"}, "a2": {"text": "…"}}`. Keys without a digit are rather the parts of one document. */
function byId(frame: Fields): Fields[] | undefined {
  const rows: Fields[] = [];
  for (const [id, fields] of Object.entries(frame)) {
    if (!/\d/.test(id) || !isFields(fields) || !Object.keys(fields).some(isTextName)) return undefined;
    rows.push({ id, ...fields });
  }
  return rows.length > 0 ? rows : undefined;
}
