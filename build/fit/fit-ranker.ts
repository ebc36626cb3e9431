/**
 * `npm run fit -- FOLDER` fits the default ranker's weights on the lexicon tasks in a folder, and measures them both
 * as fitted and with all the tasks of each gold list left out of the fit.
 */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { mean } from 'd3-array';
import type { Experts } from '#shared/lexicon/ranker/prior';
import { createNodeHost } from '../../electron/host/node-host';
import { readSourceDocuments } from '../../electron/sources/read-documents';
import { distDir, rootDir } from '../locations';
import { fitExperts } from './experts';
import { review } from './measures';
import { loadTrials, type Trial } from './tasks';

const [, , folder] = process.argv;
if (!folder) throw new Error('Name the folder that holds the tasks: npm run fit -- FOLDER');

const host = createNodeHost({ readSource: (name) => readSourceDocuments([join(folder, name)]), distDir });
const trials = await loadTrials(host, folder);
const fitted = fitExperts(trials);
await writeFile(join(rootDir, 'shared/lexicon/ranker/weights.json'), `${JSON.stringify(fitted, null, 2)}\n`);

/** A gold list and its translations (`wind-en`, `wind-nl`) cover one domain, and are left out together. */
const domainOf = ({ gold }: Trial) => gold.split(/[-.]/)[0];
const domains = [...new Set(trials.map(domainOf))];
const heldOut = new Map(
  domains.map((domain) => [domain, fitExperts(trials.filter((trial) => domainOf(trial) !== domain))]),
);

async function measure(own: Trial[], experts: Experts) {
  const first = await Promise.all(own.map((trial) => review(trial, experts, 1, 80)));
  const reviewed = await Promise.all(own.map((trial) => review(trial, experts, 10, 20)));
  return {
    first: mean(first, (each) => each.precision),
    reviewed: mean(reviewed, (each) => each.precision),
    last: reviewed[0],
  };
}

const table: Record<string, Record<string, number | undefined>> = {};
const english: string[] = [];
for (const task of new Set(trials.map((trial) => trial.task))) {
  const own = trials.filter((trial) => trial.task === task);
  const all = await measure(own, fitted);
  const unseen = await measure(own, heldOut.get(domainOf(own[0])) ?? fitted);
  table[task] = {
    'first 80': all.first,
    'left out': unseen.first,
    '200 reviewed': all.reviewed,
    'left out ': unseen.reviewed,
    'estimated left': all.last.goodTermsLeft,
    'truly left': all.last.trulyLeft,
  };
  if (own[0].query.corpus.rules.hasGeneralVectors) english.push(task);
}
const columns = Object.keys(Object.values(table)[0]);
table['English mean'] = Object.fromEntries(columns.map((name) => [name, mean(english, (task) => table[task][name])]));
console.table(
  JSON.parse(
    JSON.stringify(table, (_, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(3)) : value)),
  ),
);
await host.close();
