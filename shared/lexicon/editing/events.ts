import type { Stamp } from '../../stamp';

/** A seed is an accepted term that suggestions start from. A term left for later is neither accepted nor rejected. */
export type Status = 'seed' | 'accepted' | 'rejected' | 'later';

export const isInLexicon = (status: Status): boolean => status === 'seed' || status === 'accepted';

export interface Decision {
  /** As people see it. */
  term: string;
  /** `null` takes the term out of the lexicon, so that it can be suggested again. */
  status: Status | null;
}

/** One step for undo, however many terms it covers. */
export interface Edit {
  type: 'decide';
  decisions: Decision[];
}

/** Takes back, or brings back, the edit whose event has the id `target`. */
export interface Reversal {
  type: 'undo' | 'redo';
  target: string;
}

export type EditEvent = Stamp & Edit;
export type LexiconEvent = Stamp & (Edit | Reversal);
