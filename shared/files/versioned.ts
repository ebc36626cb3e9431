import * as zm from 'zod/mini';
import { UserError } from '../user-error';

const header = zm.object({ format: zm.string(), version: zm.int() });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function refuseNewer(name: string, version: number, known: { version: number; noun: string }): void {
  if (version <= known.version) return;
  throw new UserError(
    `${name}: a ${known.noun} of version ${version}, and this Lexloom reads up to version ${known.version}. Update Lexloom to open it.`,
  );
}

/** The format and version that some JSON claims to have. */
export const claimOf = (text: string) => header.safeParse(parseJson(text)).data;

/** Reads JSON that names its format and version. `noun` and `fileName` are for the messages. */
export function parseVersioned<Value>(
  text: string,
  fileName: string,
  known: { format: string; version: number; noun: string; schema: zm.core.$ZodType<Value> },
): Value {
  const json = parseJson(text);
  const claimed = header.safeParse(json).data;
  if (claimed?.format !== known.format) {
    throw new UserError(`${fileName}: not a Lexloom ${known.noun}, or not the whole of one.`);
  }
  refuseNewer(fileName, claimed.version, known);
  const { data, error } = zm.safeParse(known.schema, json);
  if (error) throw new UserError(`${fileName}: a damaged ${known.noun} (at ${error.issues[0].path.join('.')}).`);
  return data;
}
