import { z } from 'zod';
import { withoutWords, type Model } from '../keyphrases/model';
import type { GoldSet } from '../ratings/gold/gold-set';
import { PAPERS_RULE, type GoldRule } from '../ratings/gold-rule';
import { inOrder } from '../stamp';
import { recordsIn } from './project-records';
import type { Row } from './row';

const isBlank = (value: unknown) => value === '';

/** New versions of those rows that Lexloom 0.1.0 stored and that cannot stay as they are. No row is checked yet. */
export const mendedRows = (rows: readonly Row[]): Row[] => [...withThresholds(rows), ...withHashedModels(rows)];

const comparing = z.object({ request: z.object({ models: z.array(z.object({})) }) });

/** A damaged model stays as it is. It is refused where it is used, and must not keep its project from opening. */
function hashed<Holder extends { model: Model }>(own: Holder): Holder {
  try {
    const model = withoutWords(own.model);
    return model === own.model ? own : { ...own, model };
  } catch {
    return own;
  }
}

/** Models, and the comparisons that they took part in, no longer list words of the corpus. */
function withHashedModels(rows: readonly Row[]): Row[] {
  const models = recordsIn(rows, 'keyphraseModels').flatMap((own) => {
    const record = hashed(own);
    return record === own ? [] : { table: 'keyphraseModels', record };
  });
  const comparisons = recordsIn(rows, 'comparisons').flatMap((own) => {
    const mended = comparing.safeParse(own).success ? own.request.models.map(hashed) : [];
    if (mended.every((each, place) => each === own.request.models[place])) return [];
    return { table: 'comparisons', record: { ...own, request: { ...own.request, models: mended } } };
  });
  return [...models, ...comparisons];
}

/** A gold rule whose threshold was left blank keeps the one before. A set frozen meanwhile used 0, and now says so. */
function withThresholds(rows: readonly Row[]): Row[] {
  const thresholds = new Map<string, number>();
  return inOrder(recordsIn(rows, 'goldEvents'))
    .flatMap((event): (typeof event)[] => {
      const { rule, set } = event as Partial<Record<'rule', GoldRule> & Record<'set', Partial<GoldSet>>>;
      if (event.kind === 'freeze' && isBlank(set?.rule?.threshold)) {
        return [{ ...event, set: { ...event.set, rule: { ...event.set.rule, threshold: 0 } } }];
      }
      if (event.kind !== 'rule' || !rule) return [];
      if (isBlank(rule.threshold)) {
        return [{ ...event, rule: { ...rule, threshold: thresholds.get(event.studyId) ?? PAPERS_RULE.threshold } }];
      }
      thresholds.set(event.studyId, rule.threshold);
      return [];
    })
    .map((record) => ({ table: 'goldEvents', record }));
}
