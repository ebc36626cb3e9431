import type { Line } from '#shared/dictionary/analysis/lines';
import type { JobControls } from '../ui/use-job';

/** The sentences behind a number, as a dialog lists them. */
export interface Sentences {
  title: string;
  description?: string;
  noun: 'hit' | 'document';
  ask: (
    page: { from: number; count: number },
    controls: JobControls,
  ) => Promise<{ total: number; negated?: number; lines: Line[] }>;
}
