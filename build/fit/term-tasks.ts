/** Corpora whose terms are known, as the model has read them. */
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { range } from 'd3-array';
import { z } from 'zod';
import { row, rowLength } from '#shared/arrays/rows';
import { openCorpus } from '#shared/corpus/corpus';
import { usualSpelling } from '#shared/corpus/spelling';
import type { Host, InstalledModel } from '#shared/host';
import { unattended } from '#shared/job';
import { readCorpus } from '#shared/terminology/termhood/reading';
import { candidatesOf } from '#shared/terminology/termhood/termhood';
import { createNodeHost } from '../../electron/host/node-host';
import { readDocumentBatches } from '../../electron/sources/read-documents';
import { distDir } from '../locations';
import { comparisonKey, taskFile } from './tasks';

/** So many abstracts make a corpus of about a task's size. */
const ABSTRACTS_PER_CORPUS = 500;
const abstract = z.object({ keyphrases: z.array(z.string()) });

const linesOf = async (path: string) => (await readFile(path, 'utf8')).split('\n').filter(Boolean);

async function openTask(
  host: Host,
  model: InstalledModel,
  name: string,
  path: string,
  language: string,
  terms: string[],
) {
  const stem = await comparisonKey(language);
  const gold = new Set(terms.map(stem));
  const context = { host, corpus: await openCorpus(host, { sources: [path], language }, unattended), job: unattended };
  const candidates = await candidatesOf(context);
  const { words, places, counts } = candidates.runs;
  const all = range(counts.length);
  const stems = all.map((run) => stem(usualSpelling(context.corpus, row(places, run), rowLength(words, run))));
  const reading = await readCorpus(context, model, candidates.runs, () => Promise.resolve(all));
  return {
    ...candidates,
    name,
    domain: name.split('-')[0],
    context,
    reading,
    gold,
    stems,
    labels: stems.map((each) => gold.has(each)),
  };
}
export type TermTask = Awaited<ReturnType<typeof openTask>>;

export async function loadTermTasks(folder: string) {
  const host = createNodeHost({ readSource: (path) => readDocumentBatches([path]), distDir });
  const model = host.model();
  if (!model) throw new Error('This needs the model: lexloom models add');

  const tasks = [];
  for (const file of (await readdir(folder)).filter((name) => name.endsWith('.terms.json')).sort()) {
    const text = await readFile(join(folder, file), 'utf8');
    const { corpus, lang, gold } = taskFile.omit({ contrast: true, seedSets: true }).parse(JSON.parse(text));
    tasks.push(
      await openTask(host, model, file.split('.')[0], resolve(folder, corpus), lang, await linesOf(join(folder, gold))),
    );
  }

  const abstracts = [];
  const lines = await linesOf(join(folder, '../keyphrases/inspec-train.jsonl'));
  const scratch = await mkdtemp(join(tmpdir(), 'lexloom-fit-'));
  for (const first of range(0, lines.length, ABSTRACTS_PER_CORPUS)) {
    const own = lines.slice(first, first + ABSTRACTS_PER_CORPUS);
    const path = join(scratch, `${first}.jsonl`);
    await writeFile(path, own.join('\n'));
    const terms = own.flatMap((line) => abstract.parse(JSON.parse(line)).keyphrases);
    abstracts.push(await openTask(host, model, 'inspec', path, 'en', terms));
  }
  await rm(scratch, { recursive: true });
  return { host, model, tasks, abstracts };
}
