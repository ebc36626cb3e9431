import type { Stamp } from '../../stamp';
import type { Entry } from './entry';

export type Status = Entry['status'];

export const isInLexicon = (status: Status): boolean => status === 'seed' || status === 'accepted';

/** Whether a verdict would add nothing to a term's standing. A seed is accepted already. */
export const satisfies = (standing: Status | undefined, verdict: Status | null): boolean =>
  standing === verdict || (standing === 'seed' && verdict === 'accepted');

/** What it leaves out stays as it was. It names an author and a time only to keep those of an earlier decision. */
export interface Decision extends Partial<Omit<Entry, 'status'>> {
  term: string;
  /** `null` takes the term out of the lexicon, so that it can be suggested again. */
  status: Status | null;
}

/** One step for undo, however many terms it covers. */
export interface Edit {
  type: 'decide';
  decisions: Decision[];
  /** A `null` colour removes the category. */
  categories?: { name: string; color: string | null }[];
  /** What was done, where the statuses alone do not say: "Renamed rotr to rotor". */
  label?: string;
}

/** Takes back, or brings back, the edit whose event has the id `target`. */
export interface Reversal {
  type: 'undo' | 'redo';
  target: string;
}

/** Gives a name to the lexicon as it stands. */
export interface Version {
  type: 'version';
  name: string;
}

/** Gives another name to the version whose event has the id `target`, or with `null` deletes it. */
export interface Renaming {
  type: 'rename';
  target: string;
  name: string | null;
}

/** Marks one match of a term as a false positive, or takes the mark back. */
export interface Verdict {
  type: 'verdict';
  term: string;
  /** The `key` of a sampled match. */
  match: string;
  wrong: boolean;
}

export type Change = Edit | Reversal | Version | Renaming | Verdict;
export type EditEvent = Stamp & Edit;
export type LexiconEvent = Stamp & Change;
