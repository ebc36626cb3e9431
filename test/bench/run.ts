import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { Argument, program } from 'commander';
import { printRows } from '../../electron/cli/output';
import type { Figure } from './harness';

const ENDING = '.bench.ts';
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(ENDING))
  .map((file) => file.slice(0, -ENDING.length));

const isMissed = ({ value, atMost = Infinity, atLeast = -Infinity }: Figure) => !(value <= atMost && value >= atLeast);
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
        result: (row) => targetOf(row) && (isMissed(row) ? 'MISSED' : 'met'),
      },
    });
    if (rows.some(isMissed)) process.exitCode = 1;
  })
  .parseAsync();
