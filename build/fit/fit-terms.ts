/**
 * `npm run fit:terms -- FOLDER` fits the weights of `lexloom terms` on each `NAME.terms.json` in a folder. With
 * `--measure` it gives each task's F1 under weights that saw nothing of its domain, which is its name up to a hyphen.
 */
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { range, sum } from 'd3-array';
import { row, rowLength } from '#shared/arrays/rows';
import { openCorpus, type Corpus } from '#shared/corpus/corpus';
import { usualSpelling } from '#shared/corpus/spelling';
import { unattended } from '#shared/job';
import { logistic } from '#shared/neural/logistic';
import { describer } from '#shared/terminology/features';
import { findRuns } from '#shared/terminology/runs';
import { LEAST_CHANCE, weigh, withFirstRound, type Round, type Weights } from '#shared/terminology/weigh';
import { wordSigns } from '#shared/terminology/word-signs';
import { Tag } from '#shared/text/tags';
import { createNodeHost, defaultCacheDir } from '../../electron/host/node-host';
import { readDocumentBatches } from '../../electron/sources/read-documents';
import { distDir, rootDir } from '../locations';
import { fitLogistic } from './newton';
import { comparisonKey, taskFile } from './tasks';

const RIDGE = 30;
/** Nearly all phrases are not terms, so one of them stands for this many. */
const THINNING = 6;

const [, , folder, flag] = process.argv;
if (!folder) throw new Error('Name the folder that holds the tasks: npm run fit:terms -- FOLDER');
const host = createNodeHost({
  readSource: (name) => readDocumentBatches([join(folder, name)]),
  distDir,
  cacheDir: defaultCacheDir(),
});
if (!host.model()) throw new Error('This needs the model: lexloom models add');

/** A tagged corpus is also learned from without its tags and general vectors, as most languages have none. */
async function examplesOf(file: string, usesModel: boolean) {
  const task = taskFile.omit({ contrast: true, seedSets: true }).parse(JSON.parse(await read(file)));
  const stem = await comparisonKey(task.lang);
  const gold = new Set((await read(task.gold)).split('\n').filter(Boolean).map(stem));
  const corpus = await openCorpus(host, { sources: [task.corpus], language: task.lang }, unattended);
  const context = { host, corpus, job: unattended };
  const runs = await findRuns(context);
  const all = range(runs.counts.length);
  const stems = all.map((run) => stem(usualSpelling(corpus, row(runs.places, run), rowLength(runs.words, run))));
  const labels = stems.map((each) => gold.has(each));
  const examples = [];
  for (const own of corpus.rules.hasFullTags ? [corpus, untagged(corpus)] : [corpus]) {
    const signs = await wordSigns({ ...context, corpus: own }, usesModel ? host.model() : undefined);
    const rows = all.map(describer(own, runs, signs));
    examples.push({
      name: file.split('.')[0],
      isCopy: own !== corpus,
      runs,
      space: signs.space,
      rows,
      labels,
      stems,
      gold,
    });
  }
  return examples;
}
type Examples = Awaited<ReturnType<typeof examplesOf>>;

const read = (name: string) => readFile(join(folder, name), 'utf8');
const untagged = (corpus: Corpus): Corpus => ({
  ...corpus,
  id: `${corpus.id} untagged`,
  rules: { ...corpus.rules, hasGeneralVectors: false },
  allRules: corpus.allRules.map((rules) => ({ ...rules, hasGeneralVectors: false })),
  tokens: { ...corpus.tokens, tags: corpus.tokens.tags.map(() => Tag.unknown) },
});
const domainOf = ({ name }: Examples[number]) => name.split('-')[0];

function fitRound(examples: Examples): Round {
  const all = examples.flatMap(({ runs, rows, labels }) =>
    rows.map((values, run) => ({ values, label: labels[run], isWord: rowLength(runs.words, run) === 1, weight: 1 })),
  );
  const phrases = all
    .filter(({ isWord, label }, i) => !isWord && (label || i % THINNING === 0))
    .map((each) => ({ ...each, weight: each.label ? 1 : THINNING }));
  return {
    word: fitLogistic(
      all.filter(({ isWord }) => isWord),
      RIDGE,
    ),
    phrase: fitLogistic(phrases, RIDGE),
  };
}

function fit(examples: Examples): Weights {
  const first = fitRound(examples);
  return { first, second: fitRound(examples.map((each) => ({ ...each, ...withFirstRound(each, first) }))) };
}

function measure(weights: Weights, { stems, gold, ...described }: Examples[number]) {
  const logOdds = weigh(described, weights);
  const found = new Set(stems.filter((_, i) => logistic(logOdds[i]) >= LEAST_CHANCE));
  const right = sum(found, (each) => Number(gold.has(each)));
  const f1 = ((2 * right) / (found.size + gold.size)).toFixed(3);
  return `F1 ${f1}: ${right} right of ${found.size} listed and ${gold.size} wanted`;
}

const files = (await readdir(folder)).filter((name) => name.endsWith('.terms.json')).sort();
const sets: Record<string, Examples> = { plain: [], model: [] };
for (const [kind, examples] of Object.entries(sets)) {
  for (const file of files) examples.push(...(await examplesOf(file, kind === 'model')));
}
const fitted = { plain: fit(sets.plain), model: fit(sets.model) };
await writeFile(join(rootDir, 'shared/terminology/weights.json'), `${JSON.stringify(fitted)}\n`);

for (const [kind, examples] of flag === '--measure' ? Object.entries(sets) : []) {
  for (const domain of new Set(examples.map(domainOf))) {
    const weights = fit(examples.filter((each) => domainOf(each) !== domain));
    for (const own of examples.filter((each) => domainOf(each) === domain && !each.isCopy))
      console.log(kind, own.name, measure(weights, own));
  }
}
await host.close();
