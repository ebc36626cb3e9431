/**
 * `npm run fit -- FOLDER` fits the default ranker's weights, and its estimate of what is left, on the lexicon tasks in a
 * folder. With `--measure` it then gives each task's figures under weights that were fitted without its like.
 */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { groups, mean } from 'd3-array';
import { createNodeHost, defaultCacheDir } from '../../electron/host/node-host';
import { readDocumentBatches } from '../../electron/sources/read-documents';
import { distDir, rootDir } from '../locations';
import { fitStages } from './experts';
import { calibrate, errorOf, nearestNeighbours, review, type Moment } from './measures';
import { loadTrials, type Trial } from './tasks';

const [, , folder, flag] = process.argv;
if (!folder) throw new Error('Name the folder that holds the tasks: npm run fit -- FOLDER');

const host = createNodeHost({
  readSource: (name) => readDocumentBatches([join(folder, name)]),
  distDir,
  cacheDir: defaultCacheDir(),
});
if (!host.model()) throw new Error('This needs the model: lexloom models add');

const rounded = (value: object) =>
  JSON.stringify(value, (_, each: unknown) => (typeof each === 'number' ? Number(each.toFixed(3)) : each), 2);
const save = (name: string, value: object) =>
  writeFile(join(rootDir, 'shared/lexicon/ranker', name), `${rounded(value)}\n`);

/** Another language is left out whole. Only English has general vectors, so there one gold list is left out at a time. */
const foldOf = ({ query: { corpus }, gold }: Trial) => (corpus.rules.hasGeneralVectors ? gold : corpus.language);

const trials = await loadTrials(host, folder);
const folds = groups(trials, foldOf).map(([, own]) => own);
const fitted = await fitStages(trials);
await save('weights.json', fitted);
const moments: Moment[][] = folds.map(() => []);
for (const [i, own] of folds.entries()) {
  for (const trial of own) moments[i].push(...(await review(trial, fitted, 15, 20)).moments);
}
await save('calibration.json', calibrate(moments));

if (flag === '--measure') {
  const table: Record<string, object> = {};
  for (const [i, own] of folds.entries()) {
    const stages = await fitStages(trials.filter((trial) => !own.includes(trial)));
    const { coefficients, factor } = calibrate(moments.toSpliced(i, 1));
    for (const [task, ofTask] of groups(own, ({ task }) => task)) {
      const rows: Record<string, number | undefined>[] = [];
      for (const trial of ofTask) {
        const reviewed = await review(trial, stages, 10, 20);
        rows.push({
          'first 80': (await review(trial, stages, 1, 80)).precision,
          'without the model': (await review(trial, stages, 1, 80, ['model'])).precision,
          '200 reviewed': reviewed.precision,
          'range holds': mean(reviewed.moments, (each) => Number(errorOf(each, coefficients) <= Math.log(factor))),
          "model's neighbours": await nearestNeighbours(trial, 80),
        });
      }
      table[task] = Object.fromEntries(Object.keys(rows[0]).map((name) => [name, mean(rows, (each) => each[name])]));
    }
  }
  console.table(JSON.parse(rounded(table)));
}
await host.close();
