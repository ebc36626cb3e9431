import type { System } from '../analysis';
import { listOf, rankBy, type ListedTerm, type Trial } from './trial';

export interface Variant {
  name: string;
  method: string;
  options?: object;
}

/** What the papers' analyses are run on. Converged `dske` is there to show that it does not move. */
export function variantsOf({ comparison: { iterations } }: Trial): Variant[] {
  return [
    { name: 'default', method: 'default' },
    { name: 'dske-seeded', method: 'dske-seeded' },
    { name: `dske stopped at ${iterations}`, method: 'dske', options: { iterations } },
    { name: 'dske', method: 'dske' },
  ];
}

export const CONVERGED_NOTE =
  'Converged dske forgets the scores that it starts from, so seeds, vectors and contrasts cannot move it. ' +
  'dske-seeded and dske stopped after a number of iterations keep them.';

export function systemOf(
  trial: Trial,
  { name, method, options }: Variant,
  moreOptions: object = {},
  depth = trial.comparison.depth,
): System<ListedTerm[]> {
  return { name, run: async () => listOf(trial, await rankBy(trial, method, { ...options, ...moreOptions }), depth) };
}
