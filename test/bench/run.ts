import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { Argument, program } from 'commander';
import { printRows } from '../../electron/cli/output';
import type { Figure } from './harness';

const ENDING = '.bench.ts';
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(ENDING))
  .map((file) => file.slice(0, -ENDING.length));

/** These hold for every job that sets no other. */
const MAX_MEGABYTES = 2000;
const MAX_TASK_MILLISECONDS = 100;

function misses({
  value,
  atMost = Infinity,
  atLeast = -Infinity,
  megabytes = 0,
  longestTask = 0,
  mostMegabytes = MAX_MEGABYTES,
}: Figure): string[] {
  return [
    !(value <= atMost && value >= atLeast) && 'target',
    megabytes > mostMegabytes && 'memory',
    longestTask > MAX_TASK_MILLISECONDS && 'longest task',
  ].filter(Boolean);
}
const targetOf = ({ atMost, atLeast }: Figure) =>
  [atMost !== undefined && `≤ ${atMost}`, atLeast !== undefined && `≥ ${atLeast}`].filter(Boolean).join(', ');

await program
  .name('npm run bench --')
  .argument('<data-folder>')
  .addArgument(new Argument('[names...]', 'benchmarks to run (default: all)').choices(all))
  .action(async (dataDir: string, names: string[]) => {
    if (!existsSync(dataDir)) program.error(`There is no folder ${dataDir}.`);
    const rows: (Figure & { name: string })[] = [];
    for (const name of names.length > 0 ? names : all) {
      console.error(`Running ${name}`);
      const { default: benchmark } = await import(`./${name}${ENDING}`);
      rows.push(...(await benchmark(resolve(dataDir))).map((figure) => ({ name, ...figure })));
    }
    await printRows('table', {
      name: 'figures',
      rows,
      columns: {
        benchmark: (row) => row.name,
        measure: (row) => row.measure,
        value: (row) => row.value,
        unit: (row) => row.unit,
        target: targetOf,
        'peak MB': (row) => row.megabytes && Math.round(row.megabytes),
        'longest task': ({ longestTask }) => (longestTask === 0 ? 'under 50 ms' : longestTask && `${longestTask} ms`),
        missed: (row) => misses(row).join(', '),
      },
    });
    if (rows.flatMap(misses).length > 0) process.exitCode = 1;
  })
  .parseAsync();
