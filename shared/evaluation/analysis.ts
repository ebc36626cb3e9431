import type { Context } from '../corpus/derive';
import { checkpoint } from '../job';
import { UserError } from '../user-error';
import type { AnalysisSummary, Findings } from '../report/report';
import type { EvaluationRequest } from './requests';

/** A request whose cutoffs are settled: distinct and ascending, with `depth` the last. */
export type Comparison = EvaluationRequest<'compare'> & { cutoffs: number[]; depth: number };

export interface Analysis extends AnalysisSummary {
  run: (context: Context, comparison: Comparison) => Promise<Findings>;
}

export interface System<Output> {
  name: string;
  run: () => Promise<Output>;
}

/** Runs each in turn. One that cannot run adds a note, and the others go on. */
export async function runEach<Each extends System<unknown>>(
  { job }: Context,
  systems: readonly Each[],
  notes: string[],
) {
  const results: (Each & { output: Awaited<ReturnType<Each['run']>>; seconds: number })[] = [];
  for (const [i, system] of systems.entries()) {
    await checkpoint(job, { stage: `Running ${system.name}`, fraction: i / systems.length });
    const start = performance.now();
    try {
      const output = (await system.run()) as Awaited<ReturnType<Each['run']>>;
      results.push({ ...system, output, seconds: (performance.now() - start) / 1000 });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      notes.push(`${system.name} could not run. ${error.message}`);
    }
  }
  return results;
}

/** Plots and tests tell systems apart by name, so a repeated one gets a number. */
export function distinctlyNamed<Each extends { name: string }>(systems: readonly Each[]): Each[] {
  return systems.map((system, i) => {
    const earlier = systems.slice(0, i).filter(({ name }) => name === system.name).length;
    return earlier > 0 ? { ...system, name: `${system.name} (${earlier + 1})` } : system;
  });
}

/** The baseline's name. */
export const RANDOM = 'random';

export const TIME_NOTE = 'Seconds leave out work that the cache or an earlier method had already done.';
