import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { openCorpus } from '#shared/corpus/corpus';
import { findTerm } from '#shared/corpus/find-term';
import type { Host } from '#shared/host';
import { unattended } from '#shared/job';
import type { Query } from '#shared/lexicon/method';
import { featuresOf, type Features } from '#shared/lexicon/ranker/features';
import { termAt } from '#shared/lexicon/ranker/rank';
import { fold } from '#shared/text/fold';
import { loadSnowball } from '#shared/text/snowball';

export const taskFile = z.object({
  corpus: z.string(),
  contrast: z.array(z.string()),
  gold: z.string(),
  lang: z.string(),
  seedSets: z.array(z.array(z.string())),
});

/** One seed set on one corpus, with the right answers. */
export interface Trial {
  task: string;
  gold: string;
  query: Query;
  features: Features;
  /** By candidate: its stems, under which it is compared with others, and whether the gold list has it. */
  stems: string[];
  isRight: boolean[];
  seedStems: string[];
}

/** The trials of each `NAME.task.json` in a folder. The host reads a source by its file name. */
export async function loadTrials(host: Host, folder: string): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const file of (await readdir(folder)).filter((name) => name.endsWith('.task.json')).sort()) {
    const task = taskFile.parse(JSON.parse(await readFile(join(folder, file), 'utf8')));
    const stem = await comparisonKey(task.lang);
    const gold = new Set((await readFile(join(folder, task.gold), 'utf8')).split('\n').filter(Boolean).map(stem));

    const corpus = await openCorpus(host, { sources: [task.corpus], language: task.lang }, unattended);
    const context = { host, corpus, job: unattended, contrasts: task.contrast.map((name) => ({ sources: [name] })) };
    const features = await featuresOf(context, context.contrasts);
    const stems = Array.from(features.candidates.counts, (_, candidate) => stem(termAt(features, candidate).text));
    const answers = { features, stems, isRight: stems.map((each) => gold.has(each)) };
    for (const seeds of task.seedSets) {
      const query = {
        ...context,
        seeds: seeds.flatMap((seed) => findTerm(corpus, seed) ?? []),
        accepted: [],
        rejected: [],
      };
      trials.push({
        task: file.replace('.task.json', ''),
        gold: task.gold,
        query,
        seedStems: seeds.map(stem),
        ...answers,
      });
    }
  }
  return trials;
}

/** Terms are compared by their words' Snowball stems, and in Arabic by their spelling without the article. */
export async function comparisonKey(code: string): Promise<(term: string) => string> {
  const stemmer = code === 'ar' ? undefined : await loadSnowball(code);
  const stem = (word: string) => stemmer?.(word) ?? fold(word).replace(/^ال(?=..)/, '');
  return (term) => (term.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [term]).map(stem).join(' ');
}
