import { z } from 'zod';
import { place, texts } from '../../record-parts';
import { inOrder, stamp } from '../../stamp';
import { foldSteps, reversal } from '../../undo';
import { TREATMENTS, type Treatment } from '../analysis/aggregate';
import { goldRule, PAPERS_RULE } from '../gold-rule';
import { documents } from '../sheet';
import type { Adjudication, GoldSet } from './gold-set';

const table = z
  .object({
    terms: texts,
    annotators: texts,
    offsets: z.instanceof(Uint32Array),
    raters: z.instanceof(Uint32Array),
    values: z.instanceof(Float64Array),
  })
  .refine(
    ({ terms, annotators, offsets, raters, values }) =>
      offsets.length === terms.length + 1 &&
      raters.length === values.length &&
      offsets.every((offset) => offset <= values.length) &&
      raters.every((rater) => rater < annotators.length),
  );

/** A frozen set is only shown and exported, so its statistics are taken as they come. */
const frozenSet = z.object({
  name: z.string(),
  origin: z.string(),
  madeWith: z.string(),
  rule: goldRule,
  raw: table,
  counted: table,
  documents,
  agreement: z.record(z.string(), z.object({})),
  pairs: z.array(z.object({})),
  terms: z.array(z.object({ term: z.string(), place, gold: z.boolean() })),
  annotators: z.array(z.object({ name: z.string() })),
  comments: z.array(z.object({ term: place, annotator: place, text: z.string() })),
});

/** A choice about how a study's ratings become its gold set. All but a freeze can be undone. */
export const goldEvent = z.discriminatedUnion('kind', [
  stamp.extend({ kind: z.literal('rule'), rule: goldRule }),
  stamp.extend({ kind: z.literal('treatment'), annotatorId: z.string(), treatment: z.enum(TREATMENTS) }),
  stamp.extend({ kind: z.literal('adjudication'), itemId: z.string(), gold: z.boolean(), reason: z.string() }),
  stamp.extend({ kind: z.literal('withdrawal'), itemId: z.string() }),
  stamp.extend({
    kind: z.literal('freeze'),
    name: z.string(),
    set: z.custom<GoldSet>((set) => frozenSet.safeParse(set).success),
  }),
  reversal.extend({ kind: z.undefined().optional() }),
]);

export type GoldChoices = ReturnType<typeof foldChoices>;

/** Treatments are by annotator id (anyone else is counted), adjudications by item id, and versions newest first. */
export function foldChoices(events: readonly z.infer<typeof goldEvent>[]) {
  const steps = foldSteps(events, (event) => event.kind !== undefined && event.kind !== 'freeze');
  const treatments = new Map<string, Treatment>();
  const adjudications = new Map<string, Adjudication>();
  let rule = PAPERS_RULE;
  for (const { time, author, ...step } of steps.done) {
    if (step.kind === 'rule') rule = step.rule;
    else if (step.kind === 'treatment') treatments.set(step.annotatorId, step.treatment);
    else if (step.kind === 'withdrawal') adjudications.delete(step.itemId);
    else adjudications.set(step.itemId, { gold: step.gold, reason: step.reason, author, time });
  }
  const versions = inOrder(events.filter((event) => event.kind === 'freeze'))
    .reverse()
    .map(({ id, set, name, time }) => ({ id, set: { ...set, version: { name, time } } }));
  return { ...steps, rule, treatments, adjudications, versions };
}
