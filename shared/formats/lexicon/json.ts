import { z } from 'zod';
import { parseJson } from '../../files/parse-json';
import { category, STATUS_IDS } from '../../lexicon/editing/entry';
import { AS_IN_VERSION_1, matching } from '../../matcher/matching';
import { texts } from '../../record-parts';
import { UserError } from '../../user-error';
import { isoTime, type LexiconFormat } from './format';

const FORMAT = 'lexloom-lexicon';
const VERSION = 2;

const head = z.object({ format: z.literal(FORMAT), version: z.number() });
const body = z.object({
  name: z.string().optional(),
  categories: z.array(category).optional(),
  terms: z.array(
    z.object({
      term: z.string(),
      status: z.enum(STATUS_IDS).optional(),
      decidedBy: z.string().optional(),
      decidedAt: z.iso.datetime({ offset: true }).optional(),
      categories: texts.optional(),
      weight: z.number().nullish(),
      dependsOnContext: z.boolean().optional(),
      note: z.string().optional(),
      definition: z.string().optional(),
      definitionSource: z.string().optional(),
      example: z.string().optional(),
      exampleSource: z.string().optional(),
      broader: texts.optional(),
      variants: texts.optional(),
      exceptions: texts.optional(),
      ...matching.partial().shape,
      droppedForms: texts.optional(),
    }),
  ),
});

export const json: LexiconFormat = {
  id: 'json',
  label: 'JSON',
  extensions: ['json'],
  holdsStatus: true,

  async read({ path, text }) {
    const value = parseJson(await text(), () => path);
    const plain = texts.safeParse(value).data;
    if (plain) return { entries: plain.map((term) => ({ term })) };

    const version = head.safeParse(value).data?.version;
    if (version === undefined)
      throw new UserError(`${path}: neither a list of terms nor a lexicon with "format": "${FORMAT}" and a "version".`);
    if (version !== 1 && version !== VERSION)
      throw new UserError(`${path}: a lexicon of version ${version}. This Lexloom reads up to version ${VERSION}.`);
    const { data, error } = body.safeParse(value);
    if (error) throw new UserError(`${path}, ${z.core.toDotPath(error.issues[0].path)}: ${error.issues[0].message}.`);
    const entries = data.terms.map(({ decidedBy, decidedAt, dependsOnContext, ...entry }) => ({
      ...entry,
      author: decidedBy,
      time: decidedAt === undefined ? undefined : Date.parse(decidedAt),
      contextual: dependsOnContext,
    }));
    return {
      name: data.name,
      categories: data.categories,
      entries,
      matching: version === 1 ? AS_IN_VERSION_1 : undefined,
    };
  },

  write({ name, categories, entries }) {
    const terms = entries.map(({ term, status, author, time, contextual, ...details }) => ({
      term,
      status,
      decidedBy: author,
      decidedAt: isoTime(time),
      ...details,
      dependsOnContext: contextual,
    }));
    // A term on each line keeps a big lexicon small, and its changes readable in version control.
    const opening = JSON.stringify({ format: FORMAT, version: VERSION, name, categories }, null, 2).slice(0, -2);
    return `${opening},\n  "terms": [\n${terms.map((term) => `    ${JSON.stringify(term)}`).join(',\n')}\n  ]\n}\n`;
  },
};
