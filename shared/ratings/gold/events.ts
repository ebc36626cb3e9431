import { inOrder, type Stamp } from '../../stamp';
import type { Treatment } from '../analysis/aggregate';
import { PAPERS_RULE, type GoldRule } from '../gold-rule';
import type { Adjudication, GoldSet } from './gold-set';

export type GoldChange =
  | { kind: 'rule'; rule: GoldRule }
  | { kind: 'treatment'; annotatorId: string; treatment: Treatment }
  | { kind: 'adjudication'; itemId: string; gold: boolean; reason: string }
  | { kind: 'withdrawal'; itemId: string }
  | { kind: 'freeze'; name: string; set: GoldSet };

/** A choice about how a study's ratings become its gold set. Never changed or removed. */
export type GoldEvent = Stamp & GoldChange;

export interface GoldChoices {
  rule: GoldRule;
  /** By annotator id. Anyone else is counted. */
  treatments: Map<string, Treatment>;
  /** By item id. */
  adjudications: Map<string, Adjudication>;
  /** Newest first. */
  versions: { id: string; set: GoldSet }[];
}

export function foldChoices(events: readonly GoldEvent[]): GoldChoices {
  const choices: GoldChoices = { rule: PAPERS_RULE, treatments: new Map(), adjudications: new Map(), versions: [] };
  for (const event of inOrder(events)) {
    const { id, time, author } = event;
    if (event.kind === 'rule') choices.rule = event.rule;
    else if (event.kind === 'treatment') choices.treatments.set(event.annotatorId, event.treatment);
    else if (event.kind === 'withdrawal') choices.adjudications.delete(event.itemId);
    else if (event.kind === 'adjudication') {
      choices.adjudications.set(event.itemId, { gold: event.gold, reason: event.reason, author, time });
    } else choices.versions.unshift({ id, set: { ...event.set, version: { name: event.name, time } } });
  }
  return choices;
}
