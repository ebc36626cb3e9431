import { z } from 'zod';
import { place, texts } from '../../record-parts';
import { inOrder, stamp } from '../../stamp';
import { foldSteps, reversal } from '../../undo';
import { TREATMENTS, type Treatment } from '../analysis/aggregate';
import type { CodedItem } from '../categories/code-items';
import { goldRule, PAPERS_RULE } from '../gold-rule';
import { LABEL_RULES, type LabelRule } from '../kinds';
import { documents, question } from '../sheet';
import type { Adjudication, GoldSet } from './gold-set';
import type { Results } from './results';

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

const frozenResults = z.object({
  kind: z.enum(['best-worst', 'categories']),
  name: z.string(),
  origin: z.string(),
  table: z.object({
    question,
    terms: texts,
    annotators: texts,
    choices: z.array(z.object({ annotator: place, shown: z.array(place), chosen: z.array(place) })),
    comments: z.array(z.object({ text: z.string() })),
  }),
  statistics: z.record(z.string(), z.object({})),
  terms: z.array(z.object({ term: z.string(), place })),
  annotators: z.array(z.object({ name: z.string() })),
});

/** A choice about how a study's ratings become its gold set. All but a freeze can be undone. */
export const goldEvent = z.discriminatedUnion('kind', [
  stamp.extend({ kind: z.literal('rule'), rule: goldRule }),
  stamp.extend({ kind: z.literal('treatment'), annotatorId: z.string(), treatment: z.enum(TREATMENTS) }),
  stamp.extend({ kind: z.literal('adjudication'), itemId: z.string(), gold: z.boolean(), reason: z.string() }),
  stamp.extend({ kind: z.literal('label-rule'), rule: z.enum(LABEL_RULES) }),
  stamp.extend({ kind: z.literal('labelling'), itemId: z.string(), categories: texts, reason: z.string() }),
  // Ends the study as it stands, until it has more than this many assignments.
  stamp.extend({ kind: z.literal('finish'), assignments: place }),
  stamp.extend({
    kind: z.literal('freeze-results'),
    name: z.string(),
    results: z.custom<Results>((results) => frozenResults.safeParse(results).success),
  }),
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
  const steps = foldSteps(
    events,
    (event) => event.kind !== undefined && event.kind !== 'freeze' && event.kind !== 'freeze-results',
  );
  const treatments = new Map<string, Treatment>();
  const adjudications = new Map<string, Adjudication>();
  const labellings = new Map<string, NonNullable<CodedItem['adjudication']> & { categories: string[] }>();
  let rule = PAPERS_RULE;
  let labelRule = 'majority' as LabelRule;
  let finishedAt: number | undefined;
  for (const { time, author, ...step } of steps.done) {
    if (step.kind === 'rule') rule = step.rule;
    else if (step.kind === 'treatment') treatments.set(step.annotatorId, step.treatment);
    else if (step.kind === 'label-rule') labelRule = step.rule;
    else if (step.kind === 'finish') finishedAt = step.assignments;
    else if (step.kind === 'withdrawal') for (const decided of [adjudications, labellings]) decided.delete(step.itemId);
    else if (step.kind === 'labelling')
      labellings.set(step.itemId, { categories: step.categories, reason: step.reason, author, time });
    else adjudications.set(step.itemId, { gold: step.gold, reason: step.reason, author, time });
  }
  const versions = inOrder(events.filter((event) => event.kind === 'freeze'))
    .reverse()
    .map(({ id, set, name, time }) => ({ id, set: { ...set, version: { name, time } } }));
  const frozen = inOrder(events.filter((event) => event.kind === 'freeze-results'))
    .reverse()
    .map(({ id, results, name, time }) => ({ id, results: { ...results, version: { name, time } } }));
  return { ...steps, rule, labelRule, treatments, adjudications, labellings, finishedAt, versions, frozen };
}
