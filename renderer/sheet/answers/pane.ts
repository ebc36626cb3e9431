import type { Packet } from '#shared/ratings/packet';
import type { Answer } from '#shared/ratings/study';
import type { Words } from '../english';
import type { RatingFlow } from '../use-rating-flow';

export interface PaneProps {
  packet: Packet;
  place: number;
  /** The answer that stands at this place. */
  rating?: Answer['rating'];
  words: Words;
  flow: Pick<RatingFlow, 'admit' | 'rate' | 'press'>;
}

/** The keys that type a digit, on any layout. Each ends in it. */
export const digitKeys = (digit: number | string) => [`Digit${digit}`, `Shift+Digit${digit}`, `Numpad${digit}`];
