import { median, pairs } from 'd3-array';
import type { Answers } from './answers';

const RECENT_ANSWERS = 30;
const FEWEST_GAPS = 4;
/** A longer wait between two answers was a break. */
const BREAK_MILLISECONDS = 120_000;

/** Whole minutes for the unanswered items, at the pace of those just before `place`. Absent until there is a pace. */
export function minutesLeft(answers: Answers, place: number, total: number): number | undefined {
  const recent = Array.from({ length: RECENT_ANSWERS }, (_, back) => answers.get(place - 1 - back)?.time ?? NaN);
  const gaps = pairs(recent, (later, earlier) => later - earlier).filter((gap) => gap > 0 && gap < BREAK_MILLISECONDS);
  const pace = median(gaps);
  if (pace === undefined || gaps.length < FEWEST_GAPS || answers.size === total) return undefined;
  return Math.round(((total - answers.size) * pace) / 60_000);
}
