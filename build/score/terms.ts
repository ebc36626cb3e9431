/** Measures of the terms that `expand` and `terms` list, against a gold list. */
import { mean } from 'd3-array';
import { z } from 'zod';
import { scoresAt } from '#shared/evaluation/metrics';
import { taskFile } from '../fit/tasks';
import { keyIn, lexloom, readLines, tasksOf, writeLines, type Measure } from './workshop';

const listed = z.object({ terms: z.array(z.object({ term: z.string() })) });
const termsFrom = (...args: string[]) =>
  listed.parse(JSON.parse(lexloom(...args, '--format', 'json'))).terms.map(({ term }) => term);

/** The share accepted by a curator who follows the gold list through some pages, and ranks again after each. */
const review = (label: string, pages: number, pageSize: number): Measure =>
  async function* (workshop) {
    for (const { name, beside, corpus, contrast, gold, lang, seedSets } of tasksOf(workshop, 'task', taskFile)) {
      const keyOf = await keyIn(lang);
      const right = new Set(readLines(beside(gold)).map(keyOf));
      const inputs = [beside(corpus), '--lang', lang, ...contrast.flatMap((file) => ['--contrast', beside(file)])];

      function shareFrom(seeds: string[]): number {
        const met = new Set(seeds.map(keyOf));
        const isNew = (term: string) => met.size < met.add(keyOf(term)).size;
        const verdicts = { accept: new Array<string>(), reject: new Array<string>() };
        for (let page = 0; page < pages; page++) {
          const decisions = Object.entries(verdicts)
            .filter(([, terms]) => terms.length > 0)
            .flatMap(([verdict, terms]) => [`--${verdict}`, writeLines(workshop, `${verdict}.txt`, terms)]);
          // More than a page, since some share a key with a term that was met before.
          const asked = ['--seeds', seeds.join(), '--top', `${2 * pageSize + 40}`, ...decisions, ...workshop.flags];
          let left = pageSize;
          for (const term of termsFrom('expand', ...inputs, ...asked)) {
            if (!isNew(term)) continue;
            verdicts[right.has(keyOf(term)) ? 'accept' : 'reject'].push(term);
            if (--left === 0) break;
          }
        }
        return verdicts.accept.length / (pages * pageSize);
      }

      yield { task: name, language: lang, values: { [label]: mean(seedSets, shareFrom) ?? 0 } };
    }
  };

export const lexicon = review('first 80', 1, 80);
export const feedback = review('200 reviewed', 10, 20);

export const terms: Measure = async function* (workshop) {
  const task = taskFile.pick({ corpus: true, gold: true, lang: true });
  for (const { name, beside, corpus, gold, lang } of tasksOf(workshop, 'terms', task)) {
    const keyOf = await keyIn(lang);
    const right = new Set(readLines(beside(gold)).map(keyOf));
    const found = new Set(termsFrom('terms', beside(corpus), '--lang', lang, ...workshop.flags).map(keyOf));
    const hits = [...found].map((key) => right.has(key));
    const { precision, recall, f } = scoresAt(hits, hits.length, right.size);
    yield { task: name, language: lang, values: { precision, recall, F1: f } };
  }
};
