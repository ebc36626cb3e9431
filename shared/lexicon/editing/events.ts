import { z } from 'zod';
import { stamp, type Unstamped } from '../../stamp';
import { reversal } from '../../undo';
import { category, entry, type Entry } from './entry';

export type Status = Entry['status'];

export const isInLexicon = (status: Status): boolean => status === 'seed' || status === 'accepted';

/** Whether a verdict would add nothing to a term's standing. A seed is accepted already. */
export const satisfies = (standing: Status | undefined, verdict: Status | null): boolean =>
  standing === verdict || (standing === 'seed' && verdict === 'accepted');

/** What it leaves out stays as it was. It names an author and a time only to keep those of an earlier decision. */
const decision = entry.partial().extend({
  term: z.string(),
  /** `null` takes the term out of the lexicon, so that it can be suggested again. */
  status: entry.shape.status.nullable(),
});
export type Decision = z.infer<typeof decision>;

/** One step for undo, however many terms it covers. */
const editEvent = stamp.extend({
  type: z.literal('decide'),
  decisions: z.array(decision),
  /** A `null` colour removes the category. */
  categories: z.array(category.extend({ color: category.shape.color.nullable() })).optional(),
  /** What was done, where the statuses alone do not say: "Renamed rotr to rotor". */
  label: z.string().optional(),
});
export type EditEvent = z.infer<typeof editEvent>;
export type Edit = Unstamped<EditEvent>;

export const lexiconEvent = z.discriminatedUnion('type', [
  editEvent,
  reversal,
  // Gives a name to the lexicon as it stands.
  stamp.extend({ type: z.literal('version'), name: z.string() }),
  // Gives another name to the version whose event has the id `target`, or with `null` deletes it.
  stamp.extend({ type: z.literal('rename'), target: z.string(), name: z.string().nullable() }),
  // Marks the sampled match with the key `match` as a false positive, or takes the mark back.
  stamp.extend({ type: z.literal('verdict'), term: z.string(), match: z.string(), wrong: z.boolean() }),
]);
export type LexiconEvent = z.infer<typeof lexiconEvent>;
