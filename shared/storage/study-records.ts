import { z } from 'zod';
import { AVERAGES } from '../ratings/gold-rule';
import type { GoldSet } from '../ratings/gold/gold-set';
import { itemsById, SHEET_LANGUAGES, TOP_RATING } from '../ratings/study';
import { named, stamp, texts, time } from './record-parts';

const place = z.int().nonnegative();
const example = z.looseObject({ before: z.string(), match: z.string(), after: z.string() });
const documents = z.array(z.looseObject({ id: z.string(), title: z.string(), text: z.string() }));

const item = z.looseObject({
  id: z.string(),
  term: z.string(),
  examples: z.array(example),
  keyphrase: z
    .looseObject({
      documentId: z.string(),
      marks: z.array(z.tuple([place, place])),
      present: z.boolean(),
      candidate: z.boolean(),
    })
    .optional(),
  ranks: z.record(z.string(), z.number()).optional(),
});

export const study = named
  .extend({
    projectId: z.string(),
    instructions: z.string(),
    scale: z.object({ low: z.string(), high: z.string() }),
    language: z.enum(SHEET_LANGUAGES),
    returnTo: z.string(),
    origin: z.string(),
    overlap: z.union([
      z.object({ kind: z.literal('all') }),
      z.object({ kind: z.literal('balanced'), ratings: place }),
      z.object({ kind: z.literal('rounds') }),
    ]),
    repeatShare: z.number().min(0).max(1),
    annotators: z.array(z.looseObject({ id: z.string(), name: z.string() })),
    items: z.array(item),
    practice: z.array(item),
    checks: z.array(item.extend({ expected: z.enum(['low', 'high']) })),
    documents,
    assignments: z.array(z.looseObject({ id: z.string(), annotatorId: z.string(), round: place, itemIds: texts })),
  })
  .refine(
    (whole) => {
      const items = itemsById(whole);
      const annotators = new Set(whole.annotators.map(({ id }) => id));
      return whole.assignments.every(
        ({ annotatorId, itemIds }) => annotators.has(annotatorId) && itemIds.every((id) => items.has(id)),
      );
    },
    { path: ['assignments'] },
  );

const ofStudy = stamp.extend({ studyId: z.string() });
const rating = z.number().min(0).max(TOP_RATING);

export const ratingEvent = ofStudy.extend({
  assignmentId: z.string(),
  answers: z.array(z.looseObject({ place, rating: rating.nullable(), comment: z.string().optional(), time })),
  file: z.string().optional(),
});

const rule = z.object({ average: z.enum(AVERAGES), threshold: rating });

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
const frozenSet = z.looseObject({
  name: z.string(),
  origin: z.string(),
  madeWith: z.string(),
  rule,
  raw: table,
  counted: table,
  documents,
  agreement: z.record(z.string(), z.looseObject({})),
  pairs: z.array(z.looseObject({})),
  terms: z.array(z.looseObject({ term: z.string(), place, gold: z.boolean() })),
  annotators: z.array(z.looseObject({ name: z.string() })),
  comments: z.array(z.object({ term: place, annotator: place, text: z.string() })),
});

export const goldEvent = z.discriminatedUnion('kind', [
  ofStudy.extend({ kind: z.literal('rule'), rule }),
  ofStudy.extend({
    kind: z.literal('treatment'),
    annotatorId: z.string(),
    treatment: z.enum(['counted', 'excluded', 'reversed']),
  }),
  ofStudy.extend({ kind: z.literal('adjudication'), itemId: z.string(), gold: z.boolean(), reason: z.string() }),
  ofStudy.extend({ kind: z.literal('withdrawal'), itemId: z.string() }),
  ofStudy.extend({
    kind: z.literal('freeze'),
    name: z.string(),
    set: z.custom<GoldSet>((set) => frozenSet.safeParse(set).success),
  }),
]);
