import type { RatingTable } from './rating-table';
import { NO_OVERLAP, type Statistic } from './statistic';

/** Fleiss' kappa over two classes, above the threshold or not. Terms may differ in their number of ratings. */
export function fleissKappa({ offsets, values }: RatingTable, threshold: number): Statistic {
  let terms = 0;
  let agreement = 0;
  let above = 0;
  for (let term = 0; term + 1 < offsets.length; term++) {
    const count = offsets[term + 1] - offsets[term];
    if (count < 2) continue;
    let yes = 0;
    for (let i = offsets[term]; i < offsets[term + 1]; i++) yes += Number(values[i] > threshold);
    terms++;
    above += yes / count;
    agreement += 1 - (2 * yes * (count - yes)) / (count * (count - 1));
  }
  if (terms === 0) return NO_OVERLAP;
  const chance = (above / terms) ** 2 + (1 - above / terms) ** 2;
  if (chance === 1) return { value: null, reason: `All ratings are on one side of ${threshold}.` };
  return { value: (agreement / terms - chance) / (1 - chance) };
}
