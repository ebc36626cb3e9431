import { z } from 'zod';
import { UserError } from './user-error';

/** The method that ranks terms or keyphrases until another is chosen. */
export const DEFAULT_METHOD = 'default';

export interface MethodSummary {
  id: string;
  label: string;
  /** One sentence for someone choosing a method. */
  description: string;
  citation?: string;
  /** Whether it trains a model on known terms each time that it ranks. */
  supervised?: boolean;
  /** Whether it ranks the same for any seeds, and so needs none. */
  ignoresSeeds?: boolean;
  /** Whether it finds stop words of its own, and takes the project's changes to them. */
  findsStopWords?: boolean;
  /** Whether its scores are log-odds, by which categories can compete and coverage can be weighed. */
  givesChances?: boolean;
  /** Whether it can measure what each of its features adds. */
  ablatesFeatures?: boolean;
  /** Whether it cannot run without the pretrained model. */
  needsModel?: boolean;
}

export interface MethodOption {
  name: string;
  label: string;
  help?: string;
  /** A `list` holds any of its `choices`, or else any words. */
  kind: 'integer' | 'number' | 'boolean' | 'choice' | 'list';
  min?: number;
  max?: number;
  choices?: string[];
  default?: unknown;
}

/** What screens and scripts learn of a method. */
export type MethodDescriptor = MethodSummary & { options: MethodOption[] };

/** Each option of the schema has its label and help as the `title` and `description` of its `.meta()`. */
type WithOptions = MethodSummary & { options?: z.ZodType };

export const NO_OPTIONS = z.strictObject({});

/** zod bounds every integer by the safe ones, which is no range to show. */
const bound = z
  .number()
  .transform((value) => (Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined))
  .optional();
const choices = z.array(z.string()).optional();
const jsonSchemaOfOption = z.object({
  title: z.string(),
  description: z.string().optional(),
  type: z.enum(['integer', 'number', 'boolean', 'string', 'array']),
  minimum: bound,
  maximum: bound,
  enum: choices,
  items: z.object({ enum: choices }).optional(),
  default: z.unknown().optional(),
});

export function descriptorOf({ options = NO_OPTIONS, ...method }: WithOptions): MethodDescriptor {
  const { id, label, description, citation, supervised, findsStopWords, givesChances, ablatesFeatures } = method;
  const described = Object.entries(z.toJSONSchema(options).properties ?? {}).map(([name, json]): MethodOption => {
    const { title, description: help, type, minimum: min, maximum: max, ...rest } = jsonSchemaOfOption.parse(json);
    const kind = type === 'array' ? 'list' : type === 'string' ? 'choice' : type;
    return { name, label: title, help, kind, min, max, choices: (rest.items ?? rest).enum, default: rest.default };
  });
  return {
    id,
    label,
    description,
    citation,
    supervised,
    ignoresSeeds: method.ignoresSeeds,
    findsStopWords,
    givesChances,
    ablatesFeatures,
    needsModel: method.needsModel,
    options: described,
  };
}

export function parseOptions<Options>(id: string, schema: z.ZodType<Options>, given: unknown): Options {
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new UserError(`Options of ${id}: ${[...path.map(String), message].join(': ')}`);
}
