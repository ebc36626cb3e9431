import { deviation, mean, median } from 'd3-array';
import jStat from 'jstat';
import type { Flag } from './careless-annotators';

export const FEWEST_ANSWERS = 10;
/** How often chance may put anyone in a study so far below the median annotator. */
const FALSE_ALARMS = 1 / 200;

/**
 * `marks` say, for each annotator, how far each of their answers agrees with the others, from 0 to 1. Someone is flagged
 * who falls clearly short of the median annotator, and is nearer to `chance` than to them.
 */
export function flagShortfalls(marks: number[][], chance: number): { agreement: number | null; flag: Flag | null }[] {
  const judged = marks.filter(({ length }) => length >= FEWEST_ANSWERS);
  const usual = median(judged, (own) => mean(own)) ?? 0;
  const spread = deviation(judged.flat()) ?? 0;
  const limit = jStat.normal.inv(1 - FALSE_ALARMS / Math.max(1, judged.length), 0, 1);
  return marks.map((own) => {
    const agreement = mean(own) ?? null;
    if (agreement === null || own.length < FEWEST_ANSWERS || judged.length < 3) return { agreement, flag: null };
    const margin = (limit * spread) / Math.sqrt(own.length);
    if (agreement >= usual - margin || agreement > (usual + chance) / 2) return { agreement, flag: null };
    return { agreement, flag: agreement < chance - margin ? 'reversed' : 'random' };
  });
}
