import { FEATURES } from '../ranker/features';
import { OUTLINE_FEATURES, outlineFeatures } from './outline';
import type { Reading } from './reading';

export const ROW_LENGTH = FEATURES + OUTLINE_FEATURES;

/** The default method's rows for a document's candidates, each with its place in the outline added. */
export function withOutline({ outline, candidates }: Reading, rows: readonly Float32Array[]): Float32Array[] {
  return rows.map((row, i) => {
    const whole = new Float32Array(ROW_LENGTH);
    whole.set(row);
    whole.set(outlineFeatures(outline, candidates[i]), FEATURES);
    return whole;
  });
}
