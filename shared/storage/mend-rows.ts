import { PAPERS_RULE, type GoldRule } from '../ratings/gold-rule';
import type { GoldSet } from '../ratings/gold/gold-set';
import { inOrder } from '../stamp';
import { recordsIn } from './project-records';
import type { Row } from './row';

const isBlank = (value: unknown) => value === '';

/**
 * New versions of those rows that Lexloom 0.1.0 stored and no schema accepts: a gold rule whose threshold was left
 * blank keeps the threshold before it. A set that was frozen meanwhile was worked out with 0, and now says so.
 */
export function mendedRows(rows: readonly Row[]): Row[] {
  const thresholds = new Map<string, number>();
  return inOrder(recordsIn(rows, 'goldEvents'))
    .flatMap((event): (typeof event)[] => {
      // These records have not been checked yet.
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
