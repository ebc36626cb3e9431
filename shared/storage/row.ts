import { z } from 'zod';

const hasId = (record: unknown) =>
  typeof record === 'object' && record !== null && 'id' in record && typeof record.id === 'string';

/** A record and the table that it belongs in: what backups and project files are made of. */
export const rowSchema = z.object({ table: z.string(), record: z.custom<Row['record']>(hasId) });

export interface Row {
  table: string;
  record: { id: string };
}

export const keyOf = ({ table, record }: Row): string => `${table} ${record.id}`;

/** Each record once, in its first place, as the last list that has it gives it. */
export const union = (...lists: (readonly Row[])[]): Row[] => [
  ...new Map(lists.flat().map((row) => [keyOf(row), row])).values(),
];

const ARRAYS = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};
const ARRAY_NAMES = Object.keys(ARRAYS) as (keyof typeof ARRAYS)[];

/** What JSON has no notation for is written as `{"$": kind, "of": content}`. */
const tagged = z.union([
  z.object({ $: z.literal('number'), of: z.string() }).transform(({ of }) => Number(of)),
  z
    .object({ $: z.enum(ARRAY_NAMES), of: z.array(z.custom<number>((each) => typeof each === 'number')) })
    .transform(({ $, of }) => new ARRAYS[$](of)),
  z
    .object({ $: z.literal('Map'), of: z.array(z.tuple([z.unknown(), z.unknown()])) })
    .transform(({ of }) => new Map(of)),
  z.object({ $: z.literal('Set'), of: z.array(z.unknown()) }).transform(({ of }) => new Set(of)),
  z
    .object({ $: z.literal('Object'), of: z.array(z.tuple([z.string(), z.unknown()])) })
    .transform(({ of }) => Object.fromEntries(of)),
]);

function tag(_key: string, value: unknown): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? value : { $: 'number', of: String(value) };
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Map) return { $: 'Map', of: [...value] };
  if (value instanceof Set) return { $: 'Set', of: [...value] };
  if (ArrayBuffer.isView(value)) {
    return { $: ARRAY_NAMES.find((name) => value instanceof ARRAYS[name]), of: [...(value as Float64Array)] };
  }
  // A term can be a key, and "$" can be a term.
  return '$' in value ? { $: 'Object', of: Object.entries(value) } : value;
}

const untag = (_key: string, value: unknown) =>
  typeof value === 'object' && value !== null && '$' in value ? tagged.parse(value) : value;

/** One line of JSON. A field that is `undefined` is left out. */
export const encodeRow = (row: Row): string => JSON.stringify(row, tag);

export function decodeRow(line: string): Row {
  // A reviver makes parsing several times slower, and few records need it.
  return rowSchema.parse(JSON.parse(line, line.includes('"$"') ? untag : undefined));
}
