import { z } from 'zod';
import { UserError } from '../user-error';

const [FORMAT, VERSION] = ['lexloom-keyphrase-model', 1] as const;

/** What `train` makes. Only its method knows the shape of its parameters. */
export const model = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  method: z.string(),
  language: z.string(),
  parameters: z.unknown(),
});
export type Model = z.infer<typeof model>;

export const newModel = (method: string, language: string, parameters: unknown): Model => ({
  format: FORMAT,
  version: VERSION,
  method,
  language,
  parameters,
});

/** `name` is what messages call the file. */
export function parseModel(text: string, name: string): Model {
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch {
    throw new UserError(`${name}: not a Lexloom model, or cut short.`);
  }
  const { data } = model.extend({ version: z.int() }).safeParse(content);
  if (!data) throw new UserError(`${name}: not a Lexloom model.`);
  if (data.version > VERSION) throw new UserError(`${name}: made by a newer Lexloom. Update Lexloom to use it.`);
  return { ...data, version: VERSION };
}
