/**
 * `npm run score -- DATA MEASURE [TASK...] [-- FLAG...]` scores the built command line on the tasks in a data folder.
 * docs/research/data.md has the folder's layout and the measures.
 */
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { groups, mean } from 'd3-array';
import { dictionary, documents } from './dictionaries';
import { keyphrases } from './keyphrases';
import { segments } from './segments';
import { feedback, lexicon, terms } from './terms';
import type { Figures, Measure } from './workshop';

const MEASURES = new Map<string, Measure>(
  Object.entries({ lexicon, feedback, dictionary, documents, terms, keyphrases, segments }),
);

function print(name: string, values: Figures['values']): void {
  const cells = Object.entries(values).map(([label, value]) => `${label} ${value.toFixed(3)}`);
  console.log(name.padEnd(26) + cells.join('   '));
}

function printMean(name: string, rows: Figures[]): void {
  const meanOf = (label: string) => mean(rows, ({ values }) => values[label]) ?? 0;
  print(name, Object.fromEntries(Object.keys(rows[0].values).map((label) => [label, meanOf(label)])));
}

const args = process.argv.slice(2);
const flags = args.includes('--') ? args.splice(args.indexOf('--')).slice(1) : [];
const [data = '', name = '', ...tasks] = args;
const measure = MEASURES.get(name);
if (!measure || !existsSync(data)) {
  console.error(
    `Name the data folder and a measure (${[...MEASURES.keys()].join(', ')}): ` +
      'npm run score -- DATA MEASURE [TASK...] [-- FLAG...]',
  );
  process.exit(2);
}

const scratch = await mkdtemp(join(tmpdir(), 'lexloom-score-'));
const scored: Figures[] = [];
try {
  const wants = (task: string) => tasks.length === 0 || tasks.includes(task);
  for await (const figures of measure({ data, wants, flags, scratch })) {
    print(figures.task, figures.values);
    scored.push(figures);
  }
} finally {
  await rm(scratch, { recursive: true });
}

const byLanguage = groups(scored, ({ language }) => language);
for (const [language, rows] of byLanguage)
  if (rows.length > 1) printMean(`mean of ${rows.length} in ${language}`, rows);
if (byLanguage.length > 1) printMean(`mean of all ${scored.length}`, scored);

const missing = tasks.filter((task) => !scored.some((each) => each.task === task));
if (scored.length === 0 || missing.length > 0) {
  console.error(`${data} has no task for ${name}${missing.length > 0 ? ` named ${missing.join(' or ')}` : ''}.`);
  process.exitCode = 2;
}
